format: 1
title: Cairn
subtitle: Wilderness travel for the second edition, watch by watch
foundry: {id: trekwright-cairn}
credit: Rules by Yochai Gal, restated. Unofficial.
licence: >-
  Adapted from Cairn, Second Edition, by Yochai Gal (https://cairnrpg.com), licensed under CC BY-SA
  4.0 (https://creativecommons.org/licenses/by-sa/4.0/). The rules have been restated as data. This
  adaptation is licensed under CC BY-SA 4.0.

tables:
  distance:
    rows: |
      | Distance | Watches |
      | Short    | 1       |
      | Medium   | 2       |
      | Long     | 3       |

  path:
    rows: |
      | Path       | Watches | On a hex map |
      | Road       | 0       | Easy         |
      | Trail      | 1       | Tough        |
      | Wilderness | 2       | Perilous     |

  # Easiest first, so that step makes it harder and max picks the harder.
  terrain:
    hide: [Hexes, Lost]
    rows: |
      | Terrain  | Watches | Such as                    | Hexes | Lost | Aliases                                        |
      | Easy     | 0       | Plains, plateaus, valleys  | 2     | 0    | Plains, Plateau, Valley                        |
      | Tough    | 1       | Forests, deserts, hills    | 1     | 2    | Forest, Desert, Hills                          |
      | Perilous | 2       | Mountains, jungles, swamps | ½     | 3    | Mountains, Jungle, Swamp                       |

  weather:
    across: season
    of: effects
    default: Fair
    chances: no
    note: Roll once a day. A second Extreme in a row is **Catastrophic**.
    rows: |
      | d6 | Spring     | Summer     | Fall       | Winter     |
      | 1  | Nice       | Nice       | Fair       | Fair       |
      | 2  | Fair       | Nice       | Fair       | Unpleasant |
      | 3  | Fair       | Fair       | Unpleasant | Inclement  |
      | 4  | Unpleasant | Unpleasant | Inclement  | Inclement  |
      | 5  | Inclement  | Inclement  | Inclement  | Extreme    |
      | 6  | Extreme    | Extreme    | Extreme    | Extreme    |

  effects:
    title: What weather costs
    icons: Icon
    rows: |
      | Weather      | Cost                      | Terrain         | Tags           | Icon         |
      | Nice         | None                      | –               |                | day-sunny    |
      | Fair         | None                      | –               |                | day-cloudy   |
      | Unpleasant   | 1 Fatigue **or** 1 watch  | –               | either         | showers      |
      | Inclement    | 1 Fatigue **or** 1 watch  | One step harder | either, harder | rain-wind    |
      | Extreme      | 1 Fatigue **and** 1 watch | One step harder | harder         | thunderstorm |
      | Catastrophic | Most cannot travel        | –               |                | tornado      |

  event:
    title: Wilderness events
    chances: no
    note: Roll after each watch’s actions, and twice when travelling by night.
    rows: |
      | d6 | Event       | Meaning                                           |
      | 1  | Encounter   | Use the local encounter table.                    |
      | 2  | Sign        | A trace of something near.                        |
      | 3  | Environment | The weather or terrain changes.                   |
      | 4  | Loss        | A choice that costs supplies, time or effort.     |
      | 5  | Exhaustion  | An obstacle: an extra action, or Fatigue.         |
      | 6  | Discovery   | Food, treasure, resources or the main feature.    |

  lost:
    title: Getting lost
    across: path
    chances: no
    note: Roll for each Travel action. Finding the way may take another. On a hex map, use the hex’s chance.
    rows: |
      | d6  | Road      | Trail     | Wilderness |
      | 1-2 | On course | Lost      | Lost       |
      | 3   | On course | On course | Lost       |
      | 4-6 | On course | On course | On course  |

  stray:
    title: Straying
    chances: no
    note: When lost on a hex map.
    rows: |
      | d6 | Direction  |
      | 1  | North      |
      | 2  | North-east |
      | 3  | South-east |
      | 4  | South      |
      | 5  | South-west |
      | 6  | North-west |

  supply:
    match: foragers
    note: A ration has 3 uses.
    rows: |
      | Foragers | Rations |
      | 1        | 1d4     |
      | 2        | 1d6     |
      | 3        | 1d8     |
      | 4        | 1d10    |
      | 5+       | 1d12    |

  reaction:
    title: Reactions
    note: Roll when it is unclear how those you meet will take to the party.
    rows: |
      | 2d6  | Reaction |
      | 2    | Hostile  |
      | 3-5  | Wary     |
      | 6-8  | Curious  |
      | 9-11 | Kind     |
      | 12   | Helpful  |

  # One roll gives a region’s difficulty, and then its terrain and landmark from that column.
  new_region:
    title: A new region
    links: yes
    note: For drawing a map. Roll once for each region.
    rows: |
      | d6  | Difficulty | What is there                |
      | 1-3 | Easy       | [landscape], with [landmark] |
      | 4-5 | Tough      | [landscape], with [landmark] |
      | 6   | Perilous   | [landscape], with [landmark] |

  landscape:
    across: new_region
    chances: no
    rows: |
      | d20 | Easy       | Tough       | Perilous       |
      | 1   | Bluffs     | Barrens     | Alpine Meadows |
      | 2   | Dells      | Canyons     | Bogs           |
      | 3   | Farmlands  | Chaparral   | Boulders       |
      | 4   | Fells      | Coral Reefs | Caverns        |
      | 5   | Foothills  | Deserts     | Cliffs         |
      | 6   | Glens      | Dunes       | Craters        |
      | 7   | Grasslands | Estuaries   | Crevasses      |
      | 8   | Gulleys    | Fens        | Geysers        |
      | 9   | Heaths     | Forests     | Glaciers       |
      | 10  | Lowlands   | Heathlands  | Gorges         |
      | 11  | Meadows    | Hills       | Hollows        |
      | 12  | Moors      | Mangroves   | Ice Fields     |
      | 13  | Pampas     | Marshlands  | Jungles        |
      | 14  | Pastures   | Moorlands   | Lava Fields    |
      | 15  | Plains     | Rainforests | Mountains      |
      | 16  | Plateaus   | Scrublands  | Peatlands      |
      | 17  | Prairies   | Taiga       | Quagmires      |
      | 18  | Savannas   | Thickets    | Ravine         |
      | 19  | Steppes    | Tundra      | Swamps         |
      | 20  | Valleys    | Woodlands   | Wastelands     |

  landmark:
    across: new_region
    chances: no
    rows: |
      | d20 | Easy               | Tough               | Perilous            |
      | 1   | Broken Sundial     | Algae Falls         | Active Volcano      |
      | 2   | Circle of Menhirs  | Basalt Columns      | Ammonia Caves       |
      | 3   | Circular Maze      | Behemoth Graveyard  | Bone Mountain       |
      | 4   | Cloud Stairway     | Canyon Bridge       | Crystalline Forest  |
      | 5   | Dead Aqueduct      | Cinder Cones        | Dome of Darkness    |
      | 6   | Enormous Footprint | Flame Pits          | Enormous Hive       |
      | 7   | Fallen Column      | Forest of Arrows    | Floating Object     |
      | 8   | False Oasis        | Frozen Waterfall    | Inactive Automaton  |
      | 9   | Giant’s Throne     | Fungal Forest       | Land Scar           |
      | 10  | Glittering Cascade | Half-Buried Ark     | Large Vents         |
      | 11  | Golden Bridge      | Hanging Valley      | Magma Sculptures    |
      | 12  | Great Stone Face   | Inverted Lighthouse | Man on the Mountain |
      | 13  | Great Waterwheel   | Leviathan Bones     | Meteor Garden       |
      | 14  | Heart Tree         | Massive Crater      | Obsidian Needle     |
      | 15  | Opaque Lake        | Massive Dung Ball   | Reverse Waterfall   |
      | 16  | Petrified Forest   | Salt Flat Mirrors   | River of Sulfur     |
      | 17  | Pit of Cold Fire   | Shrouded Ziggurat   | Siren Stones        |
      | 18  | Silver Face        | Stalagmite Forest   | Sky-Root            |
      | 19  | Sinkhole           | Sunken Colossus     | Titanic Ribcage     |
      | 20  | Titanic Gate       | Titan’s Table       | Weeping Bubble      |

inputs:
  season: [Spring, Summer, Fall, Winter]
  extreme_yesterday: {title: Extreme rolled yesterday, values: [no, yes], previous: rolled_extreme}
  pay: {title: Pay for bad weather with, values: [Watch, Fatigue]}
  skipped_camp: [no, yes]
  second_terrain: {values: terrain}
  vast: {title: Extra watches for a vast region, values: 0..2}
  map: [Points, Hexes]
  foragers: 1..5
  rations: {title: Rations found, values: 1..12, roll: supply.rations}

rulings:
  hardest: Nothing is harder than Perilous.
  third: A third Extreme in a row is Catastrophic too. Catastrophic weather halts every party.
  daily: Weather takes its cost again on each day of a journey.
  erratum: The book’s example gives 4 watches for Medium, Trail, Easy. Its own terms add up to 3.
  two_terrains: A second terrain adds its watches too. Only the first is made harder.
  hex_weather: On a hex map, a watch lost to weather is one without progress.

rules:
  watch_hours: {title: Watch, is: 8, unit: hours}
  day_watches: {title: Watches of travel in a day, is: 2}

  rolled_extreme: weather is 'Extreme'
  catastrophe: {is: "effects['Catastrophic']", ruling: third}
  today: {title: Today’s weather, is: "if(rolled_extreme and extreme_yesterday, catastrophe, effects[weather])"}
  halted: today is 'Catastrophic'

  steps: if(today is 'harder', 1, 0) + if(skipped_camp, 1, 0)
  hardest: {is: "terrain['Perilous']", ruling: hardest}
  difficulty:
    title: Terrain counts as
    is: if(terrain is 'Perilous' and steps > 0 or terrain is 'Tough' and steps > 1, hardest, step(terrain, steps))

  lost_watch: 1
  delay: if(halted, na, if(today is 'Extreme' or today is 'either' and pay = 'Watch', lost_watch, 0))
  weather_watches: {title: Watches lost today, is: delay, ruling: daily}
  daily_delay: weather_watches(weather = 'Unpleasant', pay = 'Watch')
  fatigue:
    title: Fatigue from weather
    is: if(halted, na, if(today is 'Extreme' or today is 'either' and pay = 'Fatigue', 1, 0))

  # A journey is a sum. There are no speeds.
  second_watches: {is: second_terrain.watches, ruling: two_terrains}
  route_watches: distance.watches + path.watches + difficulty.watches + vast + if(second_terrain is 'Easy', 0, second_watches)
  watches: {title: Watches to the next point, is: "if(halted, catastrophe_watches, route_watches + delay)"}
  catastrophe_watches: {is: na, ruling: third}
  misprinted: {is: "watches(distance = 'Medium', path = 'Trail', terrain = 'Easy')", ruling: erratum}
  two_terrains: watches(distance = 'Medium', path = 'Trail', terrain = 'Perilous', second_terrain = 'Tough')

  # The hex variant takes the harder of path and terrain.
  hex_difficulty: max(terrain[path.on_a_hex_map], difficulty)
  hexes_per_watch: {title: Hexes in a watch, label: hexes, is: "if(halted, na, hex_difficulty.hexes)"}
  hex_lost: {title: "Chances in 6 of getting lost", label: lost, pips: yes, is: hex_difficulty.lost}
  hex_delay: {is: lost_watch, ruling: hex_weather}
  lost_in_six:
    title: Chances in 6 of getting lost
    is: if(map = 'Hexes', hex_lost, 6 * chance(lost is 'Lost', lost))

  bad_days: {title: Unpleasant or worse, is: "chance(not today is 'Nice, Fair')", round: 1%, unit: "%"}
  hard_days: {title: Inclement or Extreme, is: "chance(today is 'harder')", round: 1%, unit: "%"}
  halted_days: {title: Catastrophic, is: chance(halted), round: 1%, unit: "%"}

grids:
  journey:
    title: Watches between two points
    subtitle: Paying one watch for bad weather
    given: {today: [Fair, Unpleasant, Inclement]}
    rows: [path, distance]
    columns: [today, terrain]
    show: watches
    tint:
      by: watches
      levels: {"<=2": One day, "<=4": Two days, "<=6": Three days, otherwise: Longer}
    note: Nice is as Fair. Extreme is as Inclement, plus 1 Fatigue. Otherwise, take 1 Fatigue to save a watch.

  seasons:
    title: Days in a season
    rows: season
    show: [bad_days, hard_days, halted_days]

  hexes:
    title: On a hex map
    subtitle: The harder of path and terrain
    rows: path
    columns: terrain
    show: [hexes_per_watch, hex_lost]
    tint:
      by: hexes_per_watch
      levels: {"2": Easy, "1": Tough, otherwise: Perilous}

notes:
  procedure:
    title: A journey
    text: |
      - A day is three watches of {{ watch_hours }} hours. Travel for {{ day_watches }}, and camp at night.
      - **Watches** = distance + path + terrain + weather. Medium, Trail, Easy takes {{ misprinted }}; Medium, Trail, Perilous and Tough takes {{ two_terrains }}.
      - Each further day of bad weather can cost {{ daily_delay }} watch more.
      - A **vast** region adds up to 2.
      - **Waterways** use the terrain around them.
      - Mounts, guides and maps help as the Warden sees fit.
      - On a **hex map**, weather works the same way, and its delay is {{ hex_delay }} watch.

  actions:
    title: One action a watch
    text: |
      - **Travel:** move on, and roll for getting lost.
      - **Explore:** find a place or feature. Leaving it takes Travel.
      - **Supply:** roll for rations.
      - **Make Camp:** each character and mount eats a ration. Those who rest clear all Fatigue.
      - **No camp:** everyone takes 1 Fatigue and is deprived, and terrain is one step harder.

turn:
  title: Day
  hours: day_watches * watch_hours
  roll: weather
  show: [today, watches, weather_watches, fatigue, difficulty, lost_in_six, hexes_per_watch]
  almanac: today

# A stage is the way from one point to the next or, with map=Hexes, one hex.
trip:
  legs: terrain
  unit: stages
  hours: watch_hours * if(map = 'Hexes', 1 / hexes_per_watch, route_watches)
  delay: watch_hours * weather_watches
  on_maps: {map: Hexes, path: Wilderness}

forms:
  log:
    title: Travel log
    columns: [Watch, Day, Weather, Action, Event, Fatigue, What happened]
    rows: [Morning, Afternoon, Night]
    repeat: 6

screen:
  - [journey]
  - {title: The Way, show: [procedure, distance, path, terrain, hexes, stray]}
  - {title: The Sky, show: [weather, effects, seasons]}
  - {title: Each Watch, show: [actions, event, reaction, lost, supply]}

sheet: [procedure, distance, path, terrain, journey, weather, effects, seasons, actions, event,
        reaction, lost, supply, hexes, stray, new_region, landscape, landmark, log]

examples:
  # The worked pointcrawl.
  - given: {distance: Medium, path: Trail, terrain: Perilous, second_terrain: Tough}
    expect: {watches: 6}
  - given: {distance: Short, path: Trail, terrain: Perilous}
    expect: {watches: 4}
  - given: {distance: Medium, path: Road, terrain: Tough}
    expect: {watches: 3}
  - given: {distance: Medium, path: Wilderness, terrain: Tough}
    expect: {watches: 5}
  # Printed as 4: see the ruling `erratum`.
  - given: {distance: Medium, path: Trail, terrain: Easy}
    expect: {watches: 3}
  # The hex variant.
  - given: {path: Trail, terrain: Swamp}
    expect: {hexes_per_watch: 0.5}
  - given: {path: Road, terrain: Plains}
    expect: {hexes_per_watch: 2}
