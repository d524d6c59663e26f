"""Playing many games on many threads, and one game at any round."""
