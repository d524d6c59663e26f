"""Measurements for docs/performance.md: `make bench` and `make soak`."""
