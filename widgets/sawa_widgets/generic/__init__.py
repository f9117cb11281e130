"""The screens that a game gets if it brings none of its own: it needs only its rules."""
