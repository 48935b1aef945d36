"""Ways to look at trekwright from outside, shared by the recorder and the tests.

Nothing here may import a private module: only the command line, the API and built files.
"""
