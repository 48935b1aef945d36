"""The Ruleset: a game as checked data, which `loading` makes and the engine reads.

Dictionaries are keyed by an id in lower case, which the code calls a key. Once loaded, a Ruleset
is never changed.
"""
