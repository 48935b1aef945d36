format: 1
title: Fifth Edition Travel
subtitle: Pace, terrain and hazards from SRD 5.2.1
credit: Restated. Unofficial.
licence: >-
  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of
  the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the
  Creative Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

tables:
  # Slowest first, so that min picks the slower pace and step raises a cap.
  pace:
    default: Normal
    rows: |
      | Pace   | Feet per minute | mph            | Miles per day | Checks                                        |
      | Slow   | 200             | 2              | 18            | Advantage on Perception and Survival          |
      | Normal | 300             | 3              | 24            | Disadvantage on Stealth                       |
      | Fast   | 400             | 4              | 30            | Disadvantage on Perception, Survival, Stealth |

  terrain:
    default: Grassland
    note: Use the main terrain of each stage. Fast in the Arctic takes skis or the like.
    rows: |
      | Terrain    | Maximum pace | Encounter distance (× 10 feet) | Foraging DC | Navigation DC | Search DC | Aliases   |
      | Arctic     | Fast         | 6d6                            | 20          | 10            | 10        |           |
      | Coastal    | Normal       | 2d10                           | 10          | 5             | 15        | Coast     |
      | Desert     | Normal       | 6d6                            | 20          | 10            | 10        |           |
      | Forest     | Normal       | 2d8                            | 10          | 15            | 15        |           |
      | Grassland  | Fast         | 6d6                            | 15          | 5             | 15        | Plains    |
      | Hill       | Normal       | 2d10                           | 15          | 10            | 15        | Hills     |
      | Mountain   | Slow         | 4d10                           | 20          | 15            | 20        | Mountains |
      | Swamp      | Slow         | 2d8                            | 10          | 15            | 20        |           |
      | Underdark  | Normal       | 2d6                            | 20          | 10            | 20        |           |
      | Urban      | Normal       | 2d6                            | 20          | 15            | 15        |           |
      | Waterborne | By vessel    | 6d6                            | 15          | 10            | 15        | Water     |

  road:
    print: no
    rows: |
      | Road      | Aliases |
      | Off road  | no      |
      | Good road | yes     |

  vessel:
    print: no
    default: Sailing Ship
    rows: |
      | Vessel       | Miles per hour | Tags        |
      | Airship      | 8              | sail        |
      | Galley       | 4              | sail        |
      | Keelboat     | 1              | sail, river |
      | Longship     | 3              | sail        |
      | Rowboat      | 1½             | river       |
      | Sailing Ship | 2              | sail        |
      | Warship      | 2½             | sail        |

  environment:
    title: Hazards
    icons: Icon
    note: Saves are Constitution unless stated, and a failure gives 1 Exhaustion level. No weather changes speed on land.
    rows: |
      | Hazard              | When                      | Effect                                                                                                         | Spared                                 | Icon           |
      | Extreme cold        | 0 °F or below             | Save each hour, **DC 10**.                                                                                     | Cold resistance or immunity            | snowflake-cold |
      | Extreme heat        | 100 °F or above, no water | Save each hour, **DC 5** and 1 more each later hour. Disadvantage in Medium or Heavy armour.                   | Fire resistance or immunity            | hot            |
      | Heavy precipitation | Heavy rain or snow        | Lightly Obscured; Disadvantage on Perception. Rain douses open flames.                                         | –                                      | rain           |
      | Strong wind         | –                         | Disadvantage on ranged weapon attacks. Douses flames, clears fog. Flyers land each turn or fall. In desert, may raise a sandstorm: Disadvantage on Perception. | – | strong-wind |
      | High altitude       | 10,000 feet or above      | Each hour of travel counts as two of the day’s.                                                                | After 30 days; above 20,000 feet, only natives | barometer |
      | Deep water          | Over 100 feet deep        | Save each hour swum, **DC 10**.                                                                                | A Swim Speed                           | flood          |
      | Frigid water        | Immersed                  | Safe for as many minutes as the Constitution score. Then save each minute, **DC 10**.                          | Cold resistance, immunity or adaptation | thermometer-exterior |
      | Slippery ice        | –                         | Difficult Terrain. On entering or starting a turn there, **Dexterity DC 10** or fall Prone (no Exhaustion).    | –                                      | sleet          |
      | Thin ice            | –                         | A 10-foot square bears 3d10 × 10 pounds, then breaks into frigid water.                                        | –                                      | snow           |

inputs:
  hours: {title: Hours of travel, values: 8..16}
  slowed: {title: Someone at half Speed or less, values: [no, yes]}
  skis: {title: Skis in the Arctic, values: [yes, no]}
  high_altitude: [no, yes]
  course: {title: Vessel’s course, values: [Ordinary, Into strong wind, Downstream]}
  speed: {title: Speed, values: [30, 40, 50, 60, 80, 100, 120], unit: feet}
  exhaustion: {title: Level, values: 1..5}
  distance_roll: {title: Encounter distance roll, values: 2..40, default: 21, roll: terrain.encounter_distance}

rulings:
  arctic: Without skis or the like, the Arctic allows Normal.
  extra: Hours past the eighth add the hourly rate to the day’s miles.
  altitude: High altitude halves the day’s miles.
  wagons: Wagons choose a pace, as the players’ chapter says. The toolbox says that no vehicle does.
  sails: Every vessel but the rowboat counts as sailing.
  afloat: A vessel is under way only for the day’s hours of travel.

rules:
  day_hours: {title: Travel day, is: 8, unit: hours}
  current: {title: Usual current, is: 3, unit: mph}

  # Terrain caps the pace. It never multiplies speed.
  without_skis: {is: "pace['Normal']", ruling: arctic}
  terrain_cap: if(terrain is 'Arctic' and not skis, without_skis, pace[terrain.maximum_pace])
  maximum_pace: if(terrain is 'Waterborne', na, step(terrain_cap, if(road is 'Good road', 1, 0)))
  actual_pace:
    title: Pace kept
    label: pace
    is: if(terrain is 'Waterborne', na, min(pace, maximum_pace, pace[if(slowed, 'Slow', 'Fast')]))
  wagon_pace: {is: "'choose a pace too'", ruling: wagons}

  feet_per_minute: actual_pace.feet_per_minute
  miles_per_hour: {label: mph, is: actual_pace.mph}
  extra_miles: {is: (hours - day_hours) * miles_per_hour, ruling: extra}
  lowland_miles: if(hours > day_hours, actual_pace.miles_per_day + extra_miles, actual_pace.miles_per_day * hours / day_hours)
  highland_miles: {is: lowland_miles / 2, ruling: altitude}
  afloat_miles: {is: vessel_mph * hours, ruling: afloat}
  miles_per_day:
    label: miles
    is: if(terrain is 'Waterborne', afloat_miles, if(high_altitude, highland_miles, lowland_miles))
  miles_without_skis: miles_per_day(terrain = 'Arctic', pace = 'Fast', skis = no)
  miles_at_altitude: miles_per_day(high_altitude = yes)
  checks: actual_pace.checks
  save_dc: {title: Last hour’s Constitution DC, is: "if(hours > day_hours, 10 + hours - day_hours, na)"}

  foraging_dc: {title: Foraging DC, is: terrain.foraging_dc}
  navigation_dc: {title: Navigation DC, is: terrain.navigation_dc}
  search_dc: {title: Search DC, is: terrain.search_dc}
  encounter_dice: {title: Encounter distance (× 10 feet), is: terrain.encounter_distance}
  encounter_distance: {is: distance_roll * 10, unit: feet}

  d20_penalty: {title: D20 Tests, is: -2 * exhaustion}
  speed_penalty: {title: Speed, is: -5 * exhaustion, unit: feet}

  into_wind: {is: "vessel.miles_per_hour / if(vessel is 'sail', 2, 1)", ruling: sails}
  vessel_mph:
    title: Vessel’s miles per hour
    label: mph
    is: >-
      if(course = 'Into strong wind', into_wind,
      vessel.miles_per_hour + if(course = 'Downstream' and vessel is 'river', current, 0))
  afloat_mph: {title: Vessel’s miles per hour, is: "if(terrain is 'Waterborne', vessel_mph, na)"}
  vessel_day: {title: Miles in 24 hours, label: 24 h, is: vessel_mph * 24}

  special_mph: {title: mph, is: speed / 10}
  special_normal: {title: Normal, is: special_mph * hours}
  special_fast: {title: Fast, is: floor(special_normal * 4 / 3)}
  special_slow: {title: Slow, is: floor(special_normal * 2 / 3)}

grids:
  day:
    title: A day’s travel
    subtitle: Miles, by the pace chosen
    given:
      terrain: [Arctic, Coastal, Desert, Forest, Grassland, Hill, Mountain, Swamp, Underdark, Urban]
    rows: terrain
    columns: [road, pace]
    show: [miles_per_day, actual_pace]
    facts: [pace.checks]
    tint:
      by: actual_pace
      levels: {Fast: Fast, Normal: Normal, Slow: Slow}
    note: Where terrain caps the pace, use the checks of the pace kept.

  long_day:
    title: Pushing on
    subtitle: Miles over Grassland
    given: {hours: 9..16}
    rows: pace
    columns: hours
    show: miles_per_day
    facts: [save_dc]
    note: After each hour past the eighth, everyone saves or gains 1 Exhaustion level.

  exhaustion_levels:
    title: Exhaustion
    rows: exhaustion
    show: [d20_penalty, speed_penalty]
    note: Level 6 kills. A Long Rest removes one.

  vessels:
    rows: vessel
    columns: course
    show: [vessel_mph, vessel_day]
    note: A vessel has no pace. In a calm, row. Keelboats and rowboats gain the current downstream, and cannot be rowed against it.

  special_movement:
    subtitle: Miles a day
    rows: speed
    show: [special_mph, special_slow, special_normal, special_fast]
    note: For a Speed kept up for hours, as by magic. Flyers, and those who ignore Difficult Terrain, may go Fast anywhere.

notes:
  procedure:
    title: Setting the pace
    text: |
      - **Terrain** caps the pace. A **good road** raises the cap one step.
      - If anyone is down to **half Speed**, all go Slow.
      - **Mounts** can double the distance for 1 hour, then need a Short or Long Rest to do so again.
      - **Wagons** {{ wagon_pace }}.
      - **No skis** in the Arctic: at most {{ miles_without_skis }} miles a day off the road.
      - **High altitude:** {{ miles_at_altitude }} miles a day at Normal.
      - **Afloat:** {{ afloat_miles }} miles a day by Sailing Ship.

turn:
  title: Day
  hours: hours
  roll: []
  show: [miles_per_day, actual_pace, checks, navigation_dc, foraging_dc, search_dc, encounter_dice, save_dc, afloat_mph]

trip:
  legs: terrain
  unit: miles
  hours: hours / miles_per_day

forms:
  log: {title: Travel log, columns: [Day, Terrain, Pace, Hours, Miles, Exhaustion, What happened], rows: 14}

screen:
  - [day]
  - {title: The Land, show: [terrain, procedure, pace]}
  - {title: Far and Fast, show: [long_day, exhaustion_levels, vessels, special_movement]}
  - [environment]

sheet: [procedure, pace, terrain, day, long_day, exhaustion_levels, vessels, special_movement, environment, log]

examples:
  - given: {terrain: Grassland, pace: Fast}
    expect: {feet_per_minute: 400, miles_per_hour: 4, miles_per_day: 30}
  - given: {terrain: Grassland, pace: Normal}
    expect: {feet_per_minute: 300, miles_per_hour: 3, miles_per_day: 24}
  - given: {terrain: Grassland, pace: Slow}
    expect: {feet_per_minute: 200, miles_per_hour: 2, miles_per_day: 18}
  - given: {terrain: Mountain}
    expect: {maximum_pace: Slow, encounter_dice: 4d10, foraging_dc: 20, navigation_dc: 15, search_dc: 20}
  - given: {terrain: Mountain, road: yes}
    expect: {maximum_pace: Normal}
  - given: {terrain: Forest, road: yes}
    expect: {maximum_pace: Fast}
