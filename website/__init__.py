"""Builds the dashboard as a static site, which runs Python in the visitor's browser."""
