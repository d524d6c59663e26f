"""Internal: the Streamlit side. It owns the controls, and passes content on to the browser."""
