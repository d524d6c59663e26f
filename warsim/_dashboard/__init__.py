"""Internal: Streamlit as the live page's host, and the web server round it."""
