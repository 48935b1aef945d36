"""A Ruleset in; a Document out. `compose.py` is the way in.

Everything that any format shows is worked out here, so every warning about a game's values comes
from here or from `loading`.
"""
