"""A file of tables, a paste or a whole folder in; one set of tables with different ids out."""
