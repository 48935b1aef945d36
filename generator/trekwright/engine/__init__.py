"""A Ruleset and a situation in; exact values out, each with the rulings that it rests on.

A situation gives every input a value. The engine knows no game, and nothing of how values print.
"""
