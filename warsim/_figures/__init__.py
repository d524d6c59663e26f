"""Internal: what can be read from any run."""
