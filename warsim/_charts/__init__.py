"""Internal: results and games as Plotly figures."""
