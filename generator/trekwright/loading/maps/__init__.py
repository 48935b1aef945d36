"""A map's keys and files → a Map, whose hexes hold the ruleset's own terrains."""
