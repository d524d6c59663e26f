"""Internal: the live page, a request in and answers out. It needs no Streamlit and no thread."""
