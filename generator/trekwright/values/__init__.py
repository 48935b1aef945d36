"""Written text in; exact values out, and back again.

Numbers, rows, ranges, match cells, dice and the flower's geometry. Numbers are fractions, and
are rounded once, when they are shown.
"""
