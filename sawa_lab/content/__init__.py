"""Content as files: reading, checking, changing and saving it."""
