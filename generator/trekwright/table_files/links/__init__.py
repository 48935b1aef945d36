"""A set of tables in; the same tables out, with each link written `[id]`, as in a ruleset.

A reader cannot know where a link leads, since that table may be in another file. So it leaves a
mark in the cell (`marks`), and `resolving` follows all of them once every table has its id.
"""
