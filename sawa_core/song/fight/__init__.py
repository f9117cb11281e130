"""One fight. `tick` says what happens at an instant; `scheduler` says which ones matter."""
