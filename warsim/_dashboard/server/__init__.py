"""Internal: the web server that `warsim` wraps around the dashboard."""
