"""A Ruleset and a question in; the answer out: a look-up, odds, a trip's time or a roll.

Each question has one function, which returns values and prints nothing.
"""
