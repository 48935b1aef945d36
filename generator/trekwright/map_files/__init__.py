"""A map editor's file, or painted text → a DrawnMap: hexes with their words, places and lines.

Nothing here knows a ruleset. `loading/maps/` turns the words into terrains.
"""
