"""What the studio's web page asks of the package: JSON in, and JSON out.

It runs in the page's worker, in the project's folder. It is not part of the public API.
"""
