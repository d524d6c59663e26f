"""Internal: content as HTML, with the styles and scripts that go with it. No Streamlit."""
