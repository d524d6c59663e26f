"""Internal: the interactive page, as the dashboard and the static site both run it."""
