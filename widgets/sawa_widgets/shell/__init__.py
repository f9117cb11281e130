"""What every game gets round its play: menus, options, keys, saves and the guard on presses."""
