"""Streamlit's route to the page in `warsim/_pages/compare/`."""

from warsim._dashboard.navigation import register_pages_and_rerun

register_pages_and_rerun()
