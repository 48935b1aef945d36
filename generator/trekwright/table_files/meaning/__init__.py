"""A Region in; an InferredTable out, which is a roll table with its dice or else a plain list.

Each guess is reported in a warning that names the option which overrides it.
"""
