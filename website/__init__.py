"""The dashboard as static files, which play the games in the visitor's browser: `make site`."""
