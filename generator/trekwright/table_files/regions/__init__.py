"""Rows of cells or lines of text in; a Region for each table among them out.

This stage decides where a table starts and ends, and which rows are its title, note and header.
Whatever it leaves out or joins, it reports in a warning.
"""
