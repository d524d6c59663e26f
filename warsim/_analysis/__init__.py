"""Internal: what theory says, and what can be read from a result."""
