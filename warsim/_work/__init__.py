"""Internal: plays and caches the games that pages need, for all visitors. It needs no Streamlit."""
