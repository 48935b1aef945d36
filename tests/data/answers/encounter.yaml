format: 1
inputs:
  terrain: [Forest, Marsh, Road]
  time: [Day, Night]
  charm: -2..2
tables:
  check:
    links: yes
    rows: |
      | d6  | Check            |
      | 1-2 | [kind]           |
      | 3   | Tracks of [kind] |
      | 4-6 | Nothing          |
  kind:
    across: terrain
    links: yes
    rows: |
      | Kind (d8)          | Forest | Marsh | Road |
      | [beast]            | 1-5    | 1-7   | 1    |
      | [folk], [reaction] | 6-8    | 8     | 2-8  |
  beast:
    across: time
    rows: |
      | d4  | Day        | Night (d2) |
      | 1   | a boar     | 2d6 wolves |
      | 2   | 1d4 deer   | an owlbear |
      | 3-4 | a heron    |            |
  folk:
    weights: yes
    rows: |
      | Folk         | Weight |
      | 1d6 pilgrims | 5      |
      | a tinker     | 2      |
  reaction:
    modifier: charm
    rows: |
      | 2d6  | Reaction |
      | 2-6  | wary     |
      | 7-12 | friendly |
  forage: |
    | 5d6>=6 | Forage   |
    | 0      | Nothing  |
    | 1-2    | Berries  |
    | 3+     | A feast  |
  omen: |
    | 4dF        | Omen  |
    | -1 or less | Crows |
    | 0+         | Doves |
  rumour:
    repeats: no
    secret: [Truth]
    rows: |
      | d3 | Rumour              | Truth       |
      | 1  | The mill is haunted | It is geese |
      | 2  | The ford has moved  | True        |
      | 3  | The duke is ill     | Poison      |
rules:
  miles: if(terrain = 'Road', 12, 6)
turn: {title: Watch, roll: check, show: miles}
