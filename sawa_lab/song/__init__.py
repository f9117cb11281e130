"""What Sawa's Song alone needs from the lab."""
