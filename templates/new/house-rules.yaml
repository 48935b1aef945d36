# yaml-language-server: $schema=ruleset.schema.json
# Write only what differs. To try an example, delete the "# " at the start of its lines.
# `trekwright diff` then shows what it does, and `trekwright build` prints the whole game.
format: 1
extends: <<parent>>
title: <<title>>
foundry: {id: <<id>>}  # Foundry knows your module by this, so keep it once you have installed it.
# credit: House rules by our table.

# `change` names rows by its first column and sets the other cells. `add` and `remove` take whole
# rows. A table with a new id is simply added.
tables:
<<tables>>

# A rule that you write again keeps its title, unit and rounding.
rules:
<<rules>>

# A ruling is a footnote that says how an open case is decided.
rulings:
<<rulings>>
