"""Internal: scenarios, runs and games in words."""
