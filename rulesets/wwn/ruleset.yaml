format: 1
title: Overland Travel for WWN
subtitle: Speed, encounters and foraging, compatible with Worlds Without Number
foundry: {id: trekwright-wwn}
credit: Restated from the Worlds Without Number SRD 1.0 by Kevin Crawford (Sine Nomine Publishing). Unofficial.
licence: CC0 1.0

tables:
  terrain:
    rows: |
      | Terrain      | Speed (mph)    | Also         | Aliases                |
      | Plains       | 3              | Savanna      | Savanna                |
      | Light Forest | 2              | Desert       | Desert                 |
      | Dense Forest | 1.5            | Rugged hills | Rugged Hills, Hills    |
      | Swamp        | 1              | Marsh        | Marsh                  |
      | Mountains    | 0.5            | Dire wastes  | Dire Wastes            |

  weather:
    icons: Icon
    note: Foul includes mud and heavy rain. The GM chooses; there is no roll.
    rows: |
      | Weather   | Speed | Aliases                       | Ruling | Icon      |
      | Fair      | ×1    | Clear                         |        | day-sunny |
      | Foul      | ×0.5  | Foul Weather, Mud, Heavy Rain |        | rain      |
      | Deep Snow | ×0.1  | Snow                          | stack  | snow      |

  road:
    print: no
    rows: |
      | Road      | Aliases |
      | Off road  | no      |
      | On a road | yes     |

  area:
    print: no
    default: Ordinary wilderness
    rows: |
      | Area                    | Die | Aliases            | Ruling |
      | Dangerous wilderness    | d6  |                    |        |
      | Unrest or banditry      | d6  |                    |        |
      | Ordinary trade road     | d8  |                    |        |
      | Borderlands             | d8  | Rural back country |        |
      | Ordinary wilderness     | d8  |                    |        |
      | Well-policed trade road | d10 |                    |        |
      | Busy sea                | d10 |                    | sea    |
      | Empty sea               | d12 |                    | sea    |

  # One for each die in `area`, to roll in a VTT or on a phone.
  encounter_d6:
    title: Encounter, 1 in 6
    rows: |
      | d6  | Result    |
      | 1   | Encounter |
      | 2-6 | Nothing   |
  encounter_d8:
    title: Encounter, 1 in 8
    rows: |
      | d8  | Result    |
      | 1   | Encounter |
      | 2-8 | Nothing   |
  encounter_d10:
    title: Encounter, 1 in 10
    rows: |
      | d10  | Result    |
      | 1    | Encounter |
      | 2-10 | Nothing   |
  encounter_d12:
    title: Encounter, 1 in 12
    rows: |
      | d12  | Result    |
      | 1    | Encounter |
      | 2-12 | Nothing   |

  forage_land:
    title: Foraging in
    print: no
    rows: |
      | Land                       | Difficulty | Aliases                    |
      | Woodland, heavy vegetation | 8          | Woodland                   |
      | Mountains, scrub, savanna  | 9          | Mountains, Scrub, Savanna  |
      | Desert, badlands, barrens  | 12         | Desert, Badlands, Barrens  |
      | Grim wastes                | 14         |                            |

  privation:
    title: System Strain from want
    note: Any of these also stops the night’s recovery.
    rows: |
      | Without                      | First day | Each day after |
      | Food                         | 0         | 1              |
      | Water                        | 2         | 3              |
      | Shelter or fire              | 0         | 0              |
      | Shelter or fire, harsh night | 1         | 1              |

inputs:
  forage_time: {title: Foraging time, values: [Half day, Full day]}
  days_foraged: {title: Earlier days in this hex, values: 0..3}
  survive: {title: Survive total, values: -2..6, default: 0}
  forage_roll: {title: d6, values: d6}
  encounter_roll: {values: 1..12, default: 2, roll: area.die}

rulings:
  cap: A road’s limit applies before weather, so foul weather slows a plains road too.
  stack: Deep snow replaces foul weather’s factor. They do not stack.
  sea: The source offers either die at sea. Busy waters take the d10.

rules:
  day_hours: {title: Travel day, is: 10, unit: hours}
  hex_miles: {title: Hex width, is: 6, unit: miles}
  road_factor: 2
  road_limit: {is: 3, unit: mph}
  ship_mph: {title: A ship’s speed, is: 6, unit: mph}
  sail_miles: {title: Miles a day under sail, is: ship_mph * 24}
  oar_miles: {title: Miles a day under oars, is: ship_mph * 8}

  # The order of limit and weather matters only where the limit bites.
  on_road: terrain.speed * road_factor
  limited: {is: road_limit, ruling: cap}
  fair_mph: if(road is 'Off road', terrain.speed, if(on_road > road_limit and weather.speed < 1, limited, min(on_road, road_limit)))
  miles_per_hour: {label: mph, is: fair_mph * weather.speed}
  miles_per_day: {label: miles, is: miles_per_hour * day_hours}
  crossing: {title: Time to cross a hex, label: hex, is: hex_miles / miles_per_hour, round: 1/60, unit: "h:mm"}

  encounter: encounter_roll = 1
  encounter_die: {title: Encounter on a 1, is: area.die}
  encounter_chance: {title: Each roll, is: chance(encounter), round: 1%, unit: "%"}
  day_and_night: {title: A day and night, is: 1 - (1 - encounter_chance) ^ 2, round: 1%, unit: "%"}

  forage_difficulty: forage_land.difficulty + days_foraged - if(forage_time = 'Full day', 2, 0)
  forage_units: {title: Units found, is: "clamp(forage_roll + survive, 1, 10)"}

grids:
  day:
    title: A day’s travel
    subtitle: "{{ day_hours }} hours; a hex is {{ hex_miles }} miles"
    rows: [road, terrain]
    columns: weather
    show: [miles_per_day, miles_per_hour, crossing]
    tint:
      by: miles_per_day
      levels: {"12+": Two hexes a day or more, "6+": At least one, otherwise: Less than one}

  encounters:
    rows: area
    show: [encounter_die, encounter_chance, day_and_night]
    note: >-
      Roll for each day of travel, each night in camp, and each group’s foraging. A full day’s
      foraging replaces the travel roll. Encounters begin at the limit of sight.

  foraging:
    subtitle: Wis/Survive difficulty
    rows: [forage_time, forage_land]
    columns: days_foraged
    show: forage_difficulty
    tint:
      by: forage_difficulty
      levels: {"<=8": 8 or less, "<=11": 9 to 11, otherwise: 12 or more}

  forage_yield:
    title: Units found
    subtitle: On a success
    rows: survive
    columns: forage_roll
    show: forage_units
    note: >-
      Add up the group’s Survive levels, less 1 for each forager without the skill. A unit is a day’s
      food or water for one, or a night’s firewood for all.

notes:
  procedure:
    title: Getting about
    text: |
      - **Terrain** sets the speed for walkers, wagons and riders alike.
      - A **road** multiplies it by {{ road_factor }}, up to {{ road_limit }} mph.
      - **Ships** make about {{ ship_mph }} mph: {{ sail_miles }} miles a day under sail in open water, {{ oar_miles }} under oars.
      - **Scouting** a hex takes a day, or two or three in rugged or concealing country.

turn:
  title: Day
  hours: day_hours
  roll: []
  show: [miles_per_day, miles_per_hour, crossing, encounter, forage_difficulty]

trip:
  legs: terrain
  unit: hexes
  hours: crossing

forms:
  log: {title: Travel log, columns: [Day, Terrain, Weather, Miles, Food, Water, What happened], rows: 14}

screen:
  - [day]
  - {title: On the Way, show: [encounters, procedure, terrain, weather]}
  - {title: Living off the Land, show: [foraging, forage_yield, privation]}

sheet: [procedure, terrain, weather, day, encounters, encounter_d6, encounter_d8, encounter_d10,
        encounter_d12, foraging, forage_yield, privation, log]

examples:
  - given: {terrain: Plains}
    expect: {miles_per_hour: 3, day_hours: 10}
  - given: {terrain: Dense Forest}
    expect: {miles_per_hour: 1.5}
  - given: {terrain: Mountains}
    expect: {miles_per_hour: 0.5}
  - given: {terrain: Plains, road: yes}
    expect: {miles_per_hour: 3}
  - given: {area: Dangerous wilderness}
    expect: {encounter_die: d6, encounter_chance: 17%}
  - given: {area: Well-policed trade road}
    expect: {encounter_die: d10, encounter_chance: 10%}
