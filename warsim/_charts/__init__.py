"""Internal: runs and games as Plotly figures."""
