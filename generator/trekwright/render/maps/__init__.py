"""A ruleset's hex map as SVG. `drawing.py` is the way in, and says where everything lies."""
