"""A Document in; the bytes of each output file out. `formats.py` is the way in.

Renderers do no rules arithmetic and write no file. Each escapes users' text for its own format.
"""
