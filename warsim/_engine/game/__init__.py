"""What a game is: its settings, deal and rules, and the game in plain Python."""
