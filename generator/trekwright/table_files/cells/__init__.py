"""A file's bytes or text in; rows of cells out, each with its file and line.

A table's `file` key and a file of tables share these readers, so they see the same cells.
"""
