"""Internal: the rules, the compiled kernel and the counting. No Plotly, no Streamlit."""
