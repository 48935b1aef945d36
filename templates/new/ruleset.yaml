# yaml-language-server: $schema=ruleset.schema.json
# Change anything here, then run `trekwright build` with this folder's name.
format: 1
title: <<title>>
foundry: {id: <<id>>}  # Foundry knows your module by this, so keep it once you have installed it.
# credit: Rules by me. This line is printed on your pages.

tables:
  # A list. Its first column names the rows, and formulas read the others, as in `party.speed`.
  party: |
    | Party   | Speed (km/h) |
    | On foot | 4            |
    | Laden   | 3            |
    | Mounted | 6            |

  terrain: |
    | Terrain   | Pace | Beware                    |
    | Road      | ×1   | Tolls at every bridge     |
    | Heath     | ×¾   | No shelter from the wind  |
    | Forest    | ×½   | Easy to lose the way      |
    | Marsh     | ×½   | No dry ground for a camp  |
    | Mountains | ×¼   | Loose rock and sheer ways |

  # Dice in the first header make a roll table, which also goes to Foundry.
  weather: |
    | 2d6   | Weather | Pace | Effect                 |
    | 2-3   | Storm   | ×½   | No fire will burn.     |
    | 4-5   | Rain    | ×¾   | Tracks wash away.      |
    | 6-10  | Fair    | ×1   |                        |
    | 11-12 | Fog     | ×¾   | Lifts after 1d4 hours. |

  # With `links: yes`, a table's name in brackets is rolled in its place.
  meeting:
    links: yes
    rows: |
      | d6  | Meeting                         |
      | 1-3 | Nobody                          |
      | 4-5 | [wildlife]                      |
      | 6   | 1d4 pedlars, fleeing [wildlife] |

  # `across` gives each terrain a column of its own.
  wildlife:
    across: terrain
    rows: |
      | d4  | Forest     | Marsh       | otherwise     |
      | 1-3 | 1d6 boars  | 2d4 herons  | 2d6 wild dogs |
      | 4   | 2d4 wolves | a bog troll | a brown bear  |

# Formulas, as in a spreadsheet. `round` changes only what is shown.
rules:
  hours: 8
  speed: {is: party.speed * terrain.pace * weather.pace, unit: km/h}
  day: {title: Distance in a day, is: speed * hours, round: 1, unit: km}

# A grid works a rule out for every combination.
grids:
  travel: {title: A day’s travel, rows: [party, terrain], columns: weather, show: day}

notes:
  each_day: |
    1. Roll the **weather** at dawn.
    2. Travel for **{{ hours }} hours**, at the speed of the slowest.
    3. Roll for a **meeting**, and make camp.

# What the phone page and the Foundry macro roll each day.
turn: {title: Day, hours: hours, roll: [weather, meeting]}

# How long a journey takes. Try `trekwright trip` with this folder's name and Road:40 Forest:15.
trip: {legs: terrain, unit: km, hours: 1 / speed}

# Answers that you know. Every build checks them.
examples:
  - given: {party: On foot, terrain: Road, weather: Fair}
    expect: {speed: 4}
