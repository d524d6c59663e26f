"""Streamlit's route to the page in `warsim/_pages/replay/`."""

from warsim._dashboard.navigation import hand_over_to_app

hand_over_to_app()
