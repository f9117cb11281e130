"""What the lab needs for Candledeep alone."""
