"""`sawa serve`: the web build, rooms and the inbox, in one process with no kernel."""
