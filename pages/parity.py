"""Streamlit's route to the page in `warsim/_pages/parity/`."""

from warsim._dashboard.navigation import hand_over_to_app

hand_over_to_app()
