"""From files to documents: readers, layouts and cleaning."""
