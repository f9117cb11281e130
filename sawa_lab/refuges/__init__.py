"""What the lab needs for Survive and Catch Brainrots alone, and its world process."""
