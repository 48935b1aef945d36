format: 1
title: Watch Trek
subtitle: Terrain, weather and travel, Watch by Watch
credit: Rules by Johnathan L. Bingham and Ostensible Cat Design, restated. Unofficial.
licence: >-
  This work uses the Bleak Forest Game Engine Open Content. © Johnathan L. Bingham & Ostensible
  Cat Design. All artwork, trade dress, and Product Identity are not open content.

tables:
  load:
    title: Load and speed
    note: The slowest traveller sets the speed. Anyone over capacity cannot move.
    rows: |
      | Load       | Inventory | Base Movement | Speed (km/h) |
      | Light      | Up to 30% | 12            | 5            |
      | Medium     | 31–60%    | 9             | 4            |
      | Heavy      | 61–90%    | 6             | 3            |
      | Encumbered | 91–100%   | 3             | 2            |

  # Tags group rows for the tables and rules below. Aliases are other names for a look-up.
  terrain:
    groups: Group
    note: >-
      Attacks past **Sight** take the **Disadvantage**. Forage 13 is Average, 16 Difficult,
      19 Challenging and 22 Formidable. Use Road for a kept trail, unless weather or hazards spoil it.
    rows: |
      | Terrain         | Pace | Danger | Forage    | Sight     | Disadvantage | Cover                              | Hazards                        | Tags            | Aliases                 | Group  |
      | Road            | ×1   | −1     | As nearby | As nearby | As nearby    | Little                             | –                              | open            | Trail, Maintained Trail | level  |
      | Grassland       | ×1   | 0      | 13        | –         | –            | Little; tall grass partial at Near | –                              | open            | Plains, Open Plains     | level  |
      | Rolling Hills   | ×¾   | +1     | 13        | –         | –            | Partial; ridges block sight        | –                              | hills           |                         | high   |
      | Steep Hills     | ×½   | +1     | 16        | –         | –            | Strong                             | May bar mounts, carts          | hills           | Broken Highlands        | high   |
      | Mountains       | ×¼   | +2     | 19        | –         | –            | Hard, plentiful                    | Exposed to wind, snow, murk    |                 |                         | high   |
      | Light Forest    | ×1   | 0      | 13        | Distant   | Moderate     | Hinders attacks                    | –                              | woods, screened |                         | wooded |
      | Forest          | ×¾   | +1     | 16        | Far       | Major        | Hinders attacks                    | –                              | woods, screened |                         | wooded |
      | Dense Forest    | ×½   | +2     | 19        | Near      | Extreme      | Hinders attacks                    | May need navigation checks     | woods, screened | Jungle                  | wooded |
      | Blighted Forest | ×½   | +3     | 22        | Near      | Extreme      | Hinders attacks                    | May deny safe rest             | woods, screened |                         | wooded |
      | Dead Forest     | ×1   | +2     | N.A.      | Distant   | Moderate     | Little to hide behind up close     | –                              | screened        |                         | wooded |
      | Scrub           | ×¾   | +1     | 16        | –         | –            | Partial, scattered                 | Thorns, scree, gullies         |                 | Heath, Badlands         | wild   |
      | Swamp           | ×½   | +2     | 16        | Far       | Major        | Hinders attacks                    | Carts need a causeway          | screened        | Bog, Marsh              | wild   |
      | Desert          | ×¾   | +1     | 19        | –         | –            | Little                             | Thirst; Corpus saves in heat   | open            | Salt Flat               | wild   |
      | Tundra          | ×½   | +1     | 19        | –         | –            | Little                             | Cold, unsound ice              | open            | Snowfield, Ice          | wild   |
      | Coast           | ×¾   | +1     | 16        | –         | –            | Open views                         | Tides, cliffs, estuaries block | open            | Beach, Shingle          | wild   |
      | Ruins           | ×½   | +2     | 16        | –         | –            | Hard, plentiful; easy to hide      | Collapse, dead ends, ambush    |                 | Rubble, Urban Rubble    | wild   |

  # Pace is in words here, for the screen and the VTT. The figures used are in weather_pace.
  weather:
    default: Clear
    icons: Icon
    note: Roll once each Watch. Nothing past **Sight** can be made out.
    rows: |
      | 2d6   | Weather    | Pace    | Danger | Sight | Foraging                 | Also                                                                            | Tags         | Icon           |
      | 2     | Downpour   | ×½      | −1     | Far   | Moderate Disadv.         | No open fire or safe rest.                                                      | murky, harsh | rain           |
      | 3-4   | Fog        | ×¾      | +1     | Near  | –                        | Off a road or known trail, pass **Wits 13** each Watch or lose 1 hour.          | murky        | fog            |
      | 5-8   | Clear      | ×1      | 0      | –     | –                        | –                                                                               |              | day-sunny      |
      | 9     | Snow       | ×½ or ¾ | 0      | Far   | Moderate Disadv.         | Major Adv. to track. If very cold, **Corpus** save or 1 Fatigue per Watch.       | murky        | snowflake-cold |
      | 10-11 | Rain       | ×½ to 1 | 0      | Far   | Moderate Disadv. if open | –                                                                               | murky        | raindrops      |
      | 12    | High Winds | ×½ to 1 | −1     | –     | Moderate Disadv.         | No open fire or safe rest. Major Disadv. to shoot past Near.                    | harsh        | strong-wind    |

  weather_pace:
    title: Weather and pace
    match: [weather, terrain]
    pick: lowest pace
    note: >-
      Where two rows fit, use only the slower. **Open** is Road, Grassland, Desert, Tundra and Coast;
      **hills** are Rolling and Steep; **woods** are all forests but Dead Forest.
    rows: |
      | Weather    | Terrain                                     | Pace | Ruling    |
      | Downpour   | any                                         | ×½   |           |
      | Fog        | any                                         | ×¾   |           |
      | Clear      | any                                         | ×1   |           |
      | Snow       | Mountains                                   | ×½   |           |
      | Snow       | Tundra                                      | ×½   | snowfield |
      | Snow       | otherwise                                   | ×¾   |           |
      | Rain       | Swamp                                       | ×½   |           |
      | Rain       | Mountains                                   | ×½   | steep     |
      | Rain       | Road, Grassland, hills, woods, Coast, Ruins | ×¾   |           |
      | Rain       | otherwise                                   | ×1   | unlisted  |
      | High Winds | hills, Mountains, Desert, Tundra            | ×½   |           |
      | High Winds | Coast                                       | ×½   | exposed   |
      | High Winds | open                                        | ×¾   |           |
      | High Winds | otherwise                                   | ×1   | unlisted  |

  # Both lists are in order, so that min and max can pick the worse of two rows.
  range_band:
    title: Ranges
    rows: |
      | Range   | Up to |
      | Near    | 25 m  |
      | Far     | 100 m |
      | Distant | 300 m |
      | Full    | –     |

  tier:
    title: Disadvantage
    note: Advantage lowers the target as far. A target stays within 10 to 25.
    rows: |
      | Disadvantage | Target |
      | None         | 0      |
      | Moderate     | +3     |
      | Major        | +6     |
      | Extreme      | +9     |

  danger_roll:
    title: The Danger roll
    match: [danger_sum]
    ruling: further_dice
    note: >-
      Roll the Danger dice (d6s, one of them marked) on entering a new sub-hex, and add them up. A 1 on
      the marked die is a **Special** event instead: Minor with 1 die, Moderate with 2, Major with more.
      **Add a die** for each of night, a pursuit and being At Risk (as in an unguarded rest); **drop one**
      per rank of Evasion. Keep 1–4.
    rows: |
      | Danger sum | Encounter |
      | 5 or less  | Still     |
      | 6-9        | Common    |
      | 10-12      | Uncommon  |
      | 13+        | Rare      |

  # The same roll for a VTT, whose tables cannot mark a die. Each weight counts the ways in which
  # that many dice give the result, so change them if you change `danger_roll`.
  danger_draw:
    title: Danger roll by dice
    across: danger
    weights: yes
    print: no
    note: One draw stands for all the Danger dice. **Special** is Minor with 1 die, Moderate with 2, Major with more.
    rows: |
      | Encounter | 1 | 2  | 3  | 4   |
      | Special   | 1 | 6  | 36 | 216 |
      | Still     | 4 | 6  | 4  | 1   |
      | Common    | 1 | 18 | 51 | 69  |
      | Uncommon  | - | 6  | 70 | 230 |
      | Rare      | - | -  | 55 | 780 |

  # Helpers: the rules use them, and they are not printed.
  delay:
    print: no
    match: [weather, fog_check, terrain]
    rows: |
      | Weather   | Fog check | Terrain   | Hours | Ruling |
      | Fog       | Failed    | Road      | 0     | lost   |
      | Fog       | Failed    | otherwise | 1     | lost   |
      | otherwise | any       | otherwise | 0     |        |

  encounter_kind:
    print: no
    rows: |
      | Encounter |
      | Special   |
      | Still     |
      | Common    |
      | Uncommon  |
      | Rare      |

  pool:
    print: no
    match: [danger]
    rows: |
      | Danger | Unmarked |
      | 1      | 0        |
      | 2      | 1d6      |
      | 3      | 2d6      |
      | 4      | 3d6      |

  forage_weather:
    print: no
    match: [weather, land]
    rows: |
      | Weather                    | Land  | Disadvantage | Ruling  |
      | Downpour, Snow, High Winds | any   | Moderate     |         |
      | Rain                       | Coast | Moderate     | exposed |
      | Rain                       | open  | Moderate     |         |
      | otherwise                  | any   | None         |         |

  # Holding the dice to 1–4 at each step would change only this one case, so it has the footnote.
  base_danger:
    print: no
    match: [terrain, weather]
    rows: |
      | Terrain   | Weather | Dice | Ruling |
      | Road      | Fog     | 1    | summed |
      | otherwise | any     | 1    |        |

inputs:
  fog_check: [Passed, Failed]
  surroundings: {title: Land beside a Road, values: terrain, default: Grassland}
  marked_die: {title: Marked Danger die, values: d6, default: 2}
  other_dice: {title: Other Danger dice, values: 0..18, roll: pool.unmarked}

rulings:
  unlisted: No multiplier is listed, so ×1.
  steep: “Steep mountains” means Mountains.
  exposed: Coast counts as exposed.
  snowfield: Snow is ×½ on any snowfield, as on Tundra.
  summed: Dice are summed, then held to 1–4.
  further_dice: The limit is 4 dice, not 6, and an unguarded rest adds only one.
  lost: A failed check costs 1 hour of the Watch and adds 1 hour to a crossing. A Road needs none.
  day: A day is twice the unrounded Watch, with the same weather and check in both.
  roadside: A Road has the foraging and sight of the land beside it.
  sight: Clear sight ends where the terrain hinders attacks, or at the weather’s limit if nearer.
  worse: Wind and terrain are one kind of penalty to attacks, so only the worse counts.

rules:
  hex_km:      {title: Hex width, is: 8, unit: km}
  watch_hours: {title: Watch, is: 4, unit: hours}

  # Travel. `round` changes only what is shown, so nothing is rounded twice.
  speed:    {is: load.speed * terrain.pace * weather_pace.pace, unit: km/h}
  watch_km: {title: Distance in a Watch, label: km, is: speed * (watch_hours - delay.hours), round: 0.5, unit: km}
  day_km:   {title: Distance in a day, is: 2 * watch_km, round: 0.5, unit: km, ruling: day}
  crossing: {title: Time to cross a hex, label: hex, is: hex_km / speed + delay.hours, round: 5/60, unit: "h:mm"}
  danger:
    title: Danger dice
    label: danger
    pips: yes
    is: clamp(base_danger.dice + terrain.danger + weather.danger, 1, 4)
    unit: dice

  # The Danger roll. `chance` and `average` try every way in which the dice can fall.
  # Still is 1 in 1,296 with four dice, which a whole percentage would print as 0%.
  danger_sum: marked_die + other_dice
  encounter: encounter_kind[if(marked_die = 1, 'Special', danger_roll.encounter)]
  special:  {is: "chance(encounter = 'Special', marked_die, other_dice)", round: 1%, unit: "%"}
  still:    {is: "chance(encounter = 'Still', marked_die, other_dice)", round: 0.1%, unit: "%"}
  common:   {is: "chance(encounter = 'Common', marked_die, other_dice)", round: 1%, unit: "%"}
  uncommon: {is: "chance(encounter = 'Uncommon', marked_die, other_dice)", round: 1%, unit: "%"}
  rare:     {is: "chance(encounter = 'Rare', marked_die, other_dice)", round: 1%, unit: "%"}
  usual_crossing: {title: Average time to cross a hex, is: average(crossing), round: 5/60, unit: "h:mm"}

  # Foraging and sight go by the land, which for a Road is what lies beside it.
  roadside: {is: surroundings, ruling: roadside}
  land: if(terrain is 'Road', roadside, terrain)

  forage:
    title: Forage difficulty
    is: if(land is 'Road', na, land.forage)
  forage_disadvantage: tier[forage_weather.disadvantage]
  forage_target: min(forage + forage_disadvantage.target, 25)

  land_sight: range_band[if(land is 'screened', land.sight, 'Full')]
  weather_sight: range_band[if(weather is 'murky', weather.sight, 'Full')]
  visibility: {title: Clear sight, is: "min(land_sight, weather_sight)", ruling: sight}

  cover: terrain.cover
  land_disadvantage: tier[if(land is 'screened', land.disadvantage, 'None')]
  attack_disadvantage:
    title: Disadvantage
    is: if(weather is 'High Winds', max(land_disadvantage, tier['Major']), land_disadvantage)
    ruling: worse
  attack_range:
    title: Past
    is: if(attack_disadvantage is 'None', '–', if(weather is 'High Winds', range_band['Near'], land_sight))
    ruling: worse

  # Camp.
  fire: {title: Open fire, is: not weather is 'harsh'}
  safe_rest: if(weather is 'harsh', no, if(terrain is 'Blighted Forest', 'maybe', yes))

grids:
  watch:
    title: The Watch
    each: load
    rows: terrain
    columns: weather
    show: [watch_km, crossing, danger]
    subtitle: "{{ watch_hours }} hours; a hex is {{ hex_km }} km"
    marker: [load.base_movement, load.speed]
    facts: [weather.sight, weather.foraging, weather.also]
    tint:
      by: crossing
      levels: {"<=4": Hex within a Watch, "<=8": Within a day, otherwise: Longer}
    note: Roll weather each Watch. Times are as if it held. Roll one Danger die per square.

  lost_in_fog:
    title: Lost in Fog
    given: {weather: Fog, fog_check: Failed}
    rows: terrain
    columns: load
    show: [watch_km, crossing]
    subtitle: After a failed Wits check
    tint:
      by: crossing
      levels: {"<=4": Hex within a Watch, "<=8": Within a day, otherwise: Longer}
    note: Times are as if the Fog held, and no other check failed.

  day:
    title: A day’s travel
    each: load
    rows: terrain
    columns: weather
    show: day_km
    subtitle: km

  day_in_fog:
    title: A day lost in Fog
    given: {weather: Fog, fog_check: Failed}
    rows: terrain
    columns: load
    show: day_km
    subtitle: km, after failed checks

  danger_dice:
    title: Danger dice
    rows: terrain
    columns: weather
    show: danger
    subtitle: One for each square

  encounter_odds:
    title: Encounter odds
    given: {danger: 1..4}
    rows: danger
    show: [special, still, common, uncommon, rare]

  usual_crossings:
    title: A hex, on average
    subtitle: h:mm, over every weather
    rows: terrain
    columns: load
    show: usual_crossing
    note: As if the first weather held. Rolling each Watch evens long crossings out a little.

  foraging:
    rows: terrain
    columns: weather
    show: forage_target
    subtitle: Target to meet
    tint:
      by: forage_target
      levels: {"<=16": Up to Difficult, "<=19": Challenging, otherwise: Harder or hopeless}
    note: The weather’s Disadvantage is counted in. Dead Forest has nothing to find.

  sight:
    title: Clear sight
    rows: terrain
    columns: weather
    show: visibility

  attacks:
    title: Attacks at range
    given: {weather: [Clear, High Winds]}
    rows: terrain
    columns: weather
    show: [attack_disadvantage, attack_range]
    note: Any other weather is as Clear, out to its limit of sight.

  camp:
    title: Making camp
    subtitle: On or off a Road
    rows: weather
    show: [fire, safe_rest]
    note: Blighted Forest may deny safe rest in any weather.

  # Every distance and time in one spreadsheet, data/travel.csv.
  travel:
    print: no
    each: load
    rows: terrain
    columns: weather
    show: [watch_km, day_km, crossing]

notes:
  procedure:
    title: Working out a Watch
    text: |
      - **Speed:** the slowest traveller’s, × terrain, × weather. Round last.
      - **Distance:** speed × {{ watch_hours }} hours, less any hours lost, to the nearest 0.5 km. A day is two Watches.
      - **Hex time:** {{ hex_km }} km ÷ speed, to the nearest 5 minutes.
      - **Danger:** 1 die + terrain + weather, kept within 1–4.
      - **Sight and cover:** of two penalties of one kind, use only the worse.

  other_terrain:
    title: Other terrain
    text: |
      - Open plains are **Grassland**; broken highlands are **Steep Hills**.
      - Jungle is **Dense Forest**; bog and marsh are **Swamp**.
      - Heath and badlands are **Scrub**; a salt flat is **Desert**.
      - Snowfield and ice are **Tundra**; beach and shingle are **Coast**.
      - Urban rubble is **Ruins**.

turn:
  title: Watch
  hours: watch_hours
  per_day: 2
  roll: weather
  reset: fog_check
  show: [watch_km, crossing, danger, day_km, forage_target, visibility, cover, fire, safe_rest, encounter]

trip:
  legs: terrain
  unit: hexes
  hours: hex_km / speed
  delay: delay.hours
  beside: surroundings

forms:
  log:
    title: Travel log
    columns: [Watch, Day, Weather, Terrain, km, Hex reached, Danger, What happened]
    rows: [First, Second]
    repeat: 10

screen:
  - [watch]
  - {title: The Land, show: [terrain, danger_roll, encounter_odds, procedure, other_terrain]}
  - {title: The Sky, show: [weather, weather_pace, load, range_band, tier]}
  - {title: Fog and Food, show: [lost_in_fog, foraging]}

sheet: [procedure, load, terrain, other_terrain, weather, weather_pace, watch, day, lost_in_fog,
        day_in_fog, danger_dice, danger_roll, encounter_odds, usual_crossings, camp,
        foraging, tier, range_band, sight, attacks, log]

examples:
  # The source’s worked examples.
  - given: {load: Medium, terrain: Rolling Hills, weather: Clear}
    expect: {speed: 3, watch_km: 12, crossing: "2:40"}
  - given: {load: Heavy, terrain: Forest, weather: Rain}
    expect: {speed: 1.6875, watch_km: 7, crossing: "4:45"}
  - given: {load: Heavy, terrain: Forest, weather: Fog, fog_check: Passed}
    expect: {speed: 1.6875, watch_km: 7}
  - given: {load: Heavy, terrain: Forest, weather: Fog, fog_check: Failed}
    expect: {watch_km: 5, crossing: "5:45"}
  # 2.25 km: a half rounds up.
  - given: {load: Heavy, terrain: Mountains, weather: Fog}
    expect: {watch_km: 2.5}
  - over: [load]
    holds: load.speed = load.base_movement / 3 + 1
