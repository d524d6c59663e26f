"""Internal: the games behind all visitors' pages, shared between them. No Streamlit."""
