"""How long games take."""
