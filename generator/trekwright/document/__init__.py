"""The Document: finished text and figures, which `compose` makes and `render` reads.

It is plain data. Nothing in it calls back into the engine, so no two formats can disagree.
"""
