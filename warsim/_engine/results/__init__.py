"""What games add up to."""
