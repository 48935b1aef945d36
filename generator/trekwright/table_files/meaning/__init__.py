"""A Region in; an InferredTable out, which is a roll table with its dice or else a plain list.

`evidence/` decides every reading. Where it leaves a doubt, a warning names the option to use.
"""
