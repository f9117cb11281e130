"""The parts of `explore`."""
