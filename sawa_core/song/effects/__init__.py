"""The effect vocabulary: what instruments, artifacts, genres and units say that they do."""
