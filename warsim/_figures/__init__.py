"""Statistics that are computed from a run: figures, their intervals, bins and fitted curves."""
