"""The rules of every game: no I/O, no clock, no global state, only the standard library."""
