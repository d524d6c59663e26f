"""The counts that games add up to, and the figures read from them."""
