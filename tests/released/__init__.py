"""What later versions must keep: the public surface, and a sample of each stored format."""
