"""A class's games with real cards, held against a coin and against the computer."""
