"""Internal: cards and decks."""
