"""What every live game shares: keys, sound, the clock and the painter."""
