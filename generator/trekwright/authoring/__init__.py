"""The jobs that help to write a ruleset: `new`, `import` and `diff`.

A name or a file of tables goes in, and a ruleset's file comes out, checked before it is written.
For `diff`, two rulesets go in and their differences come out.
"""
