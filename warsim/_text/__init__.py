"""Internal: text to settings and back, and results to words."""
