"""Why even lengths lead."""
