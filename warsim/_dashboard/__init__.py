"""Internal: runs the live page in Streamlit. `server/` is the web server around it."""
