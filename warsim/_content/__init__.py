"""Internal: what each page says, as plain data. It is a pure function of a link and its results."""
