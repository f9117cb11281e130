"""Low-poly toys in two tones, seen from above at a slant."""
