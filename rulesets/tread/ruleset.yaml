format: 1
title: Tread
subtitle: A hexcrawl in which paths are worn by walking
credit: Restated from “Weather and Terrain”, a hexcrawl blog post that names no author.
licence: The source names no licence. Only its rules and figures are used here, not its text.

tables:
  terrain:
    note: >-
      **Min** and **Max** bound the Tread on all of a hex’s borders. To **degrade** is to lose
      1 Tread on each of them.
    rows: |
      | Terrain               | Min | Max | Degrades (every … nights) | Also                                                  | Tags   | Aliases           |
      | Forest                | 0   | 3   | –                         | –                                                     |        |                   |
      | Prairie               | 1   | 3   | –                         | –                                                     |        |                   |
      | Settlement            | 2   | 3   | –                         | –                                                     |        |                   |
      | Swamp                 | 0   | 2   | –                         | –                                                     |        |                   |
      | Mountain              | 0   | 1   | –                         | –                                                     |        |                   |
      | River                 | 1   | 3   | –                         | Or riverbed, railway. Min only along its route        |        | Riverbed, Railway |
      | Canyon                | 0   | 2   | –                         | Or fissure, lake. Impassable without special tools    |        | Fissure, Lake     |
      | Windy Desert          | 0   | 3   | 10                        | –                                                     | fading |                   |
      | Snow-Covered Mountain | 0   | 1   | 10                        | –                                                     | fading |                   |
      | Living City           | 1   | 3   | 2                         | –                                                     | fading |                   |
      | Labyrinth             | 0   | 3   | 1                         | Holds while a traveller is in any connected Labyrinth | fading |                   |

  task:
    title: Tasks
    note: While exploring, each traveller may take one. More travellers on a task roll more dice for it.
    rows: |
      | Task     | For     |
      | Scout    | Safety  |
      | Navigate | Speed   |
      | Forage   | Economy |

  weather:
    icons: Icon
    note: Any weather also gives **+1d** to a roll that it would help. Items can be spent for other travellers.
    rows: |
      | Weather    | Effect                                                               | Icon           |
      | Sunny      | –                                                                    | day-sunny      |
      | Breezy     | –                                                                    | day-light-wind |
      | Windy      | –                                                                    | windy          |
      | Rain       | –                                                                    | raindrops      |
      | Snow       | –                                                                    | snowflake-cold |
      | Heavy Wind | Crossings mark no Tread.                                             | strong-wind    |
      | Heavy Rain | Crossings mark no Tread.                                             | rain           |
      | Heavy Snow | Crossings mark no Tread.                                             | snow-wind      |
      | Heavy Fog  | −1d to Scout.                                                        | fog            |
      | Sandstorm  | −1d to Navigate.                                                     | sandstorm      |
      | Hail       | Once a day, use up a fitting item or be **Scuffed** (Tier 1 Harm).   | hail           |
      | Drought    | Once a day, use up a fitting item or be **Sunburned** (Tier 1 Harm). | hot            |

inputs:
  crossings: {title: Earlier crossings, values: 0..3}
  nights:    {title: Nights since crossing, values: [0, 1, 2, 3, 4, 10, 20, 30]}
  tools:     {title: Tools for a Canyon, values: [yes, no]}
  occupied:  {title: Labyrinth occupied, values: [no, yes]}
  # The hex across the border. Forest, the default, changes nothing.
  neighbour: terrain

rulings:
  start: A border starts at its Min and gains 1 a crossing, up to its Max. A River’s route is Min 1.
  border: Between two terrains the higher Min and lower Max hold; if they clash, Max wins.
  degrade: An occupied Labyrinth does not degrade. Between two terrains the faster rate holds.
  flower: The source shows no flower. This layout and its dice are our own.

rules:
  base_hours: {title: Unmarked crossing, is: 4, unit: hours}
  daylight:   {is: 16, unit: hours}
  hex_miles:  {title: Hex width, is: 6, unit: miles}

  max_tread: {title: Max, is: "min(terrain.max, neighbour.max)", ruling: border}
  min_tread: {title: Min, is: "min(max(terrain.min, neighbour.min), max_tread)"}
  marked:    {title: Tread marked, is: "min(min_tread + crossings, max_tread)", ruling: start}

  # One side’s loss. The next rule asks it again, with the neighbour as the terrain.
  worn:
    title: Lost on this side
    is: >-
      if(terrain is 'fading' and not (terrain is 'Labyrinth' and occupied = yes),
      floor(nights / terrain.degrades), 0)
  lost: {title: Tread lost, is: "max(worn, worn(terrain = neighbour))", ruling: degrade}

  tread: {is: "if(nights = 0, marked, max(marked - lost, min_tread))", pips: yes}
  hours: if(tools = no and (terrain is 'Canyon' or neighbour is 'Canyon'), na, base_hours - tread)
  hexes: daylight / hours
  miles: hexes * hex_miles

grids:
  crossing_hours:
    title: Hours to cross
    subtitle: One hex
    rows: terrain
    columns: crossings
    show: hours
    tint:
      by: hours
      levels: {"<=2": Up to 2 hours, 3: 3 hours, otherwise: 4 hours}
    note: Count only crossings that marked Tread.

  day:
    title: A day’s travel
    rows: terrain
    columns: crossings
    show: [hexes, miles]
    subtitle: "In {{ daylight }} hours of light"
    note: Over borders that are all alike.

  fading:
    title: Tread left
    given: {terrain: fading, crossings: 3, nights: [1, 2, 3, 4, 10, 20, 30]}
    rows: terrain
    columns: nights
    show: tread
    subtitle: As the nights pass
    note: Other terrain keeps its Tread.

  borders:
    title: Tread between two terrains
    rows: terrain
    columns: neighbour
    show: [min_tread, max_tread]

flowers:
  sky:
    title: Weather flower
    of: weather
    ruling: flower
    note: Roll once a day.
    # Hexes 1 to 19, from the bottom up, and left to right within each line.
    hexes: [                  Drought,
                     Sunny,           Sandstorm,
            Breezy,           Sunny,            Windy,
                     Breezy,          Breezy,
            Heavy Fog,        Sunny,            Heavy Wind,
                     Rain,            Snow,
            Rain,             Rain,             Heavy Snow,
                     Heavy Rain,      Snow,
                              Hail]
    moves: |
      | d8  | Move |
      | 1   | N    |
      | 2   | NE   |
      | 3   | SE   |
      | 4   | S    |
      | 5   | SW   |
      | 6   | NW   |
      | 7-8 | stay |
    # The dry end and the icy end do not wrap into each other.
    edges: {1: {S: 1}, 3: {S: 3}, 18: {N: 18}, 19: {N: 19}}

notes:
  basics:
    title: Travel and Tread
    text: |
      - A day has **{{ daylight }} hours** of light and **8** of night.
      - A hex is **{{ hex_miles }} miles** wide and takes **{{ base_hours }} hours** to cross.
      - Crossing a border marks **1 Tread** on it, up to **3**.
      - Each Tread takes **1 hour** off that crossing.

turn:
  title: Day
  hours: daylight
  roll: weather
  show: [tread, hours, hexes]

trip:
  legs: terrain
  unit: hexes
  hours: hours
  leaving: neighbour
  borders:
    marks: crossings
    gain: >-
      if(weather is 'Heavy Wind' or weather is 'Heavy Rain' or weather is 'Heavy Snow'
      or marked >= max_tread, 0, 1)
    # The nights for each Tread lost, at the faster rate of the two sides.
    fade: if(lost(nights = 1000) = 0, na, floor(1000 / lost(nights = 1000)))

forms:
  map:
    title: The land
    hexes: 7x8
    boxes: 3
    note: Tick a box on a border each time it is crossed. Rub one out when it degrades.

screen:
  - {title: Crossing a Hex, show: [crossing_hours, day, basics, task]}
  - {title: The Land, show: [terrain, fading]}
  - {title: The Sky, show: [sky, weather]}
  - [borders]

sheet: [basics, task, terrain, crossing_hours, day, fading, borders, weather, sky, map]

examples:
  - given: {terrain: Prairie}
    expect: {hours: 3}
  - given: {terrain: Forest, crossings: 3}
    expect: {tread: 3, hours: 1}
  - given: {terrain: Canyon, tools: no}
    expect: {hours: N.A.}
  - given: {terrain: Settlement, neighbour: Mountain}
    expect: {min_tread: 1, max_tread: 1}
  - given: {terrain: Labyrinth, crossings: 3, nights: 2, occupied: yes}
    expect: {tread: 3}
