"""Studies: the file format and the built-in ones."""
