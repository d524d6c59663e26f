"""Others' figures beside ours."""
