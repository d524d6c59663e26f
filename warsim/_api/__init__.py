"""Internal: the public names of `warsim`, as thin facades over the engine."""
