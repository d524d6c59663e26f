"""Calls into the kernel: encodes the rules as arrays, and decodes the counts that come back."""
