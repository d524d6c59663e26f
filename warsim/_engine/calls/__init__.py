"""The Python on either side of a call into the kernel."""
