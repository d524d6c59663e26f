"""What decides who wins."""
