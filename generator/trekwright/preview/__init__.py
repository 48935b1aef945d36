"""A ruleset's name in; its printed pages in a browser out, again on every save.

`session.py` is the way in. Nothing is written to the output folder.
"""
