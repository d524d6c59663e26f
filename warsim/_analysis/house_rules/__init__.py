"""The search for rules that fit a wish."""
