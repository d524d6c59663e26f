"""Internal: text to settings and back. It knows nothing of results."""
