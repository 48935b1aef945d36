"""A Ruleset and options in; files in the output folder out.

The jobs `check`, `build` and `almanac`. Files are swapped in all together or not at all, and a
format is made again only when something that it is made from has changed.
"""
