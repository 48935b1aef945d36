"""Rows of cells or lines of text in; a Region for each table among them out.

This stage decides where a table starts and ends, and which rows are its title, note and header.
Whether a region is rolled, and how, is left to `meaning`.
"""
