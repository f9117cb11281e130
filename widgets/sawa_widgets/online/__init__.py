"""A web build that `sawa serve` serves: its line to the server, rooms, and feedback."""
