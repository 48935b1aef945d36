"""A formula's text in; its syntax tree out.

The meaning of each operator and function is here too. Nothing goes through `eval`.
"""
