"""What the lab needs for Kael's Collection alone."""
