"""Formulas in; a program out, with which a page or a macro finds a turn's results.

A program is a list of steps, each of which gives a value from those of earlier steps. Whatever
deals with names, rows or text is a small table, which the engine fills in here. So the scripts
need only do exact arithmetic, and no table or cell travels unless a result can reach it.
`templates/web/evaluate.js` runs a program, and describes each kind of step.
"""
