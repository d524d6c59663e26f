"""Internal: everything that the pages need. Only this package and `pages/` use Streamlit."""
