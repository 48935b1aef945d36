"""Small tools that every other package may use: problems, limits, users' text and shipped files.

Nothing here knows what a ruleset is.
"""
