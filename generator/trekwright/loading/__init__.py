"""A ruleset's files in; a checked Ruleset out. `load.py` is the way in.

Loading carries on past a mistake, so that one run reports them all, each with its file and line.
It works out no rule. `specs.py` lists every key of the format.
"""
