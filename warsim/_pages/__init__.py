"""Internal: a folder for each page, with its theory, words, charts and scripts."""
