format: 1
title: The Long Road
subtitle: Weather, marching and finding the way
credit: Restated from a home-brewed weather and travel chapter on GM Binder, which names no author.
licence: The source names no licence. Only its rules and figures are used here, not its text.

tables:
  # The source’s own grid, in km. `across` makes each header a number of 50% penalties.
  printed_km:
    print: no
    match: [all_quarters]
    across: all_halves
    rows: |
      | All quarters | 0    | 1    | 2    | 3    | 4+   |
      | 0            | 40   | 20   | 10   | 10   | N.A. |
      | 1            | 30   | 20   | 10   | N.A. | N.A. |
      | 2            | 20   | 10   | 10   | N.A. | N.A. |
      | 3            | 20   | 10   | N.A. | N.A. | N.A. |
      | 4            | 10   | 10   | N.A. | N.A. | N.A. |
      | 5            | 10   | N.A. | N.A. | N.A. | N.A. |
      | 6            | 10   | N.A. | N.A. | N.A. | N.A. |
      | 7            | 10   | N.A. | N.A. | N.A. | N.A. |
      | 8            | 5    | N.A. | N.A. | N.A. | N.A. |
      | 9            | 5    | N.A. | N.A. | N.A. | N.A. |
      | 10+          | N.A. | N.A. | N.A. | N.A. | N.A. |

  # The two cells of 5 km, apart, so that only they carry the footnote.
  crawl:
    print: no
    match: [all_quarters]
    rows: |
      | All quarters | km | Ruling |
      | 8-9          | 5  | crawl  |

  day_plan:
    title: The day’s hours
    note: Walking covers 10 km in 2 hours. A forced march leaves no free time.
    rows: |
      | Activity                 | Hours |
      | Sleep                    | 8     |
      | Walking                  | 8     |
      | Meals                    | 1     |
      | Making and breaking camp | 1     |
      | Looking about on the way | 1     |
      | Free: forage, explore    | 5     |

  terrain:
    title: Navigation
    ruling: critical
    note: With only a direction to go by, whoever walks in front rolls **Logic** against this CR.
    rows: |
      | Terrain       | Trail | Trackless | Critical |
      | Mountains     | 16    | 18        | 4        |
      | Plains        | 12    | 14        | 3        |
      | Swamp         | 15    | 17        | 4        |
      | Tundra        | 12    | 14        | 3        |
      | Sparse Forest | 14    | 16        | 4        |
      | Medium Forest | 16    | 18        | 4        |
      | Dense Forest  | 18    | 20        | 5        |
      | Hills         | 14    | 16        | 4        |
      | Jungle        | 18    | 20        | 5        |
      | Desert        | 12    | 14        | 3        |

  weather:
    icons: Icon
    note: The flame columns give the chance that one goes out.
    rows: |
      | Weather   | Open flame | Protected flame | Effect                                                                                  | Icon           |
      | Clear     | 0%         | 0%              | –                                                                                       | day-sunny      |
      | Rain      | 100%       | 25%             | Disadvantage to perceive and to shoot.                                                  | raindrops      |
      | Snow      | 100%       | 50%             | Disadvantage to perceive and to shoot. Each foot of snow is a 25% penalty to travel.    | snowflake-cold |
      | Fog       | 0%         | 0%              | Sight ends at 5 ft.                                                                     | fog            |
      | Downpour  | 100%       | 50%             | Disadvantage to perceive and to shoot. Sight ends at 5 ft.                              | rain           |
      | Sandstorm | 0%         | 0%              | In the open, 1d3 non-lethal damage a round. Cover nose and mouth, or risk **drowning**. | sandstorm      |
      | Thunder   | 0%         | 0%              | A lightning strike deals lethal damage: roll 1d10, then that many eight-sided dice.     | lightning      |

  wind:
    note: >-
      **Ranged** and **Hearing** count disadvantages on those rolls. The flame columns give the
      chance that one goes out.
    rows: |
      | Wind      | Open flame | Protected flame | Ranged | Hearing | Save (CR) | Signs                           |
      | Light     | 0%         | 0%              | –      | –       | –         | A mild breeze                   |
      | Moderate  | 50%        | 0%              | –      | –       | –         | –                               |
      | Strong    | 100%       | 0%              | 1      | –       | –         | Gusts                           |
      | Severe    | 100%       | 50%             | 2      | 1       | 18        | Flying branches and tiles       |
      | Storm     | 100%       | 75%             | 3      | 3       | 20        | Trees fall                      |
      | Hurricane | 100%       | 100%            | 4      | 4       | 25        | Trees swept along               |
      | Tornado   | 100%       | 100%            | 5      | 5       | 30        | Trees uprooted, buildings aloft |

  wind_by_size:
    print: no
    match: [wind]
    across: size
    rows: |
      | Wind      | Small        | Medium       | Large        |
      | Severe    | Knocked Down | Checked      | None         |
      | Storm     | Blown Away   | Knocked Down | Checked      |
      | Hurricane | Blown Away   | Blown Away   | Knocked Down |
      | Tornado   | Blown Away   | Blown Away   | Blown Away   |
      | otherwise | None         | None         | None         |

  buffet:
    title: What the wind does
    note: Damage is lethal.
    rows: |
      | Effect       | On foot                                         | Flying                                          |
      | None         | –                                               | –                                               |
      | Checked      | Cannot move upwind                              | Driven back 1d6 × 5 ft                          |
      | Knocked Down | Gains the Knocked Down bane                     | Driven back 1d6 × 10 ft                         |
      | Blown Away   | Tumbles 1d4 × 10 ft; 1d4 damage per 10 ft       | Driven back 2d6 × 10 ft; 2d6 damage             |
      | Sucked In    | 6d6 damage a round for 1d10 rounds; flung clear | 6d6 damage a round for 1d10 rounds; flung clear |

  exposure:
    title: Heat and cold
    match: [degrees_outside]
    ruling: steps
    note: >-
      Count the degrees outside comfort, which runs from 0 °C in starting clothes to 30 °C in none.
      A failed **Fortitude** save deals the lethal damage, and halves speed until out of the heat or cold.
    rows: |
      | Degrees outside | CR | Damage | Save each |
      | 0               | –  | –      | –         |
      | 5               | 10 | 1d4    | hour      |
      | 10              | 14 | 1d6    | hour      |
      | 15              | 18 | 1d8    | hour      |
      | 20              | 22 | 1d10   | hour      |
      | 25              | 26 | 1d6    | minute    |
      | 30              | 30 | 1d8    | minute    |
      | 35              | 34 | 1d10   | minute    |
      | 40              | 36 | 2d8    | minute    |

  # Dice in the first header make a roll table, which a VTT can import.
  flame:
    chances: no
    title: Does the flame go out?
    across: flame_risk
    note: >-
      **25%:** protected, in Rain. **50%:** protected, in Snow, a Downpour or Severe wind; open, in
      Moderate wind. **75%:** protected, in Storm wind.
    rows: |
      | d%    | 25%      | 50%      | 75%      |
      | 01-25 | Goes out | Goes out | Goes out |
      | 26-50 | Burns on | Goes out | Goes out |
      | 51-75 | Burns on | Burns on | Goes out |
      | 76-00 | Burns on | Burns on | Burns on |

  lightning:
    chances: no
    title: Struck by lightning
    rows: |
      | d10 | Strike             |
      | 1   | 1d8 lethal damage  |
      | 2   | 2d8 lethal damage  |
      | 3   | 3d8 lethal damage  |
      | 4   | 4d8 lethal damage  |
      | 5   | 5d8 lethal damage  |
      | 6   | 6d8 lethal damage  |
      | 7   | 7d8 lethal damage  |
      | 8   | 8d8 lethal damage  |
      | 9   | 9d8 lethal damage  |
      | 10  | 10d8 lethal damage |

  blown_away:
    chances: no
    title: Blown Away on foot
    rows: |
      | d4 | Tumbles | Lethal damage |
      | 1  | 10 ft   | 1d4           |
      | 2  | 20 ft   | 2d4           |
      | 3  | 30 ft   | 3d4           |
      | 4  | 40 ft   | 4d4           |

  blown_away_flying:
    title: Blown Away in flight
    rows: |
      | 2d6 | Driven back | Lethal damage |
      | 2   | 20 ft       | 2d6           |
      | 3   | 30 ft       | 2d6           |
      | 4   | 40 ft       | 2d6           |
      | 5   | 50 ft       | 2d6           |
      | 6   | 60 ft       | 2d6           |
      | 7   | 70 ft       | 2d6           |
      | 8   | 80 ft       | 2d6           |
      | 9   | 90 ft       | 2d6           |
      | 10  | 100 ft      | 2d6           |
      | 11  | 110 ft      | 2d6           |
      | 12  | 120 ft      | 2d6           |

  tornado:
    chances: no
    title: Sucked into a tornado
    note: 6d6 lethal damage each round, then flung clear.
    rows: |
      | d10 | Held for  | Lethal damage in all |
      | 1   | 1 round   | 6d6                  |
      | 2   | 2 rounds  | 12d6                 |
      | 3   | 3 rounds  | 18d6                 |
      | 4   | 4 rounds  | 24d6                 |
      | 5   | 5 rounds  | 30d6                 |
      | 6   | 6 rounds  | 36d6                 |
      | 7   | 7 rounds  | 42d6                 |
      | 8   | 8 rounds  | 48d6                 |
      | 9   | 9 rounds  | 54d6                 |
      | 10  | 10 rounds | 60d6                 |

inputs:
  quarters:   {title: 25% penalties, values: 0..10}
  halves:     {title: 50% penalties, values: 0..4}
  march:      [Normal, Forced]
  snow:       {title: Feet of snow, values: 0..10}
  temp_save:  {title: Temperature save, values: [Passed, Failed]}
  air:        {title: Air (°C), values: -40..50 step 5, default: 15}
  clothing:   {title: Clothes good down to (°C), values: -20..30 step 10, default: 0}
  size:       {values: [Small, Medium, Large], default: Medium}
  route:      [Trail, Trackless]
  flame_risk: {title: Risk, values: [25%, 50%, 75%]}

rulings:
  printed: Distances are the source’s own grid, not worked out from the percentages.
  penalties: A foot of snow is one 25% penalty; a failed temperature save is one of 50%.
  crawl: Kept as printed, though the source wants a forced march here.
  forced: >-
    Forcing removes one 50% penalty or, with none, doubles the distance. Eight or more of 25% with
    any of 50% stay N.A.
  steps: Only full steps of 5 °C count, and past 40 is as 40. CR 36 is as printed.
  comfort: Comfort runs from what the clothes are good for up to 30 °C, as they can be shed.
  save: An effect needs a failed save. The source does not say which kind of save.
  critical: The source never explains Critical; it is printed as it stands.
  blank: The source lists no encounters and has no weather roll. Write in your own.
  flames: In weather and wind together, roll once, at the higher chance.

rules:
  # Travel.
  all_quarters: {title: All 25% penalties, is: quarters + snow, ruling: penalties}
  all_halves:   {title: All 50% penalties, is: "halves + if(temp_save = 'Failed', 1, 0)", ruling: penalties}
  normal_km:    {title: Normal march, is: "if(printed_km = 5, crawl.km, printed_km)", unit: km}
  forced_km:
    title: Forced march
    is: >-
      if(all_halves = 0, 2 * printed_km,
      if(all_quarters >= 8, na, printed_km(all_halves = one_half_fewer)))
    unit: km
    ruling: forced
  one_half_fewer: max(all_halves - 1, 0)
  day_km:
    title: Per day
    is: if(march = 'Forced', forced_km, normal_km)
    unit: km
    ruling: printed

  navigation_cr:
    title: Navigation CR
    is: if(route = 'Trail', terrain.trail, terrain.trackless)

  # Heat and cold.
  temp_diff:       {title: Outside comfort, is: "max(clothing - air, air - 30, 0)", unit: °C, ruling: comfort}
  degrees_outside: {title: In full steps, is: "min(floor(temp_diff, 5), 40)", unit: °C}
  temp_cr:         {title: Temperature save CR, label: CR, is: exposure.cr}
  temp_damage:     {title: Temperature damage, label: Damage, is: exposure.damage}
  temp_interval:   {title: Save each, is: exposure.save_each}

  # Wind and flames.
  wind_effect:     {title: On a failed save, is: wind_by_size, ruling: save}
  suffered:        {title: Effect, is: "buffet[if(wind is 'Tornado' and wind_effect = 'Blown Away', 'Sucked In', wind_effect)]"}
  on_foot:         suffered.on_foot
  flying:          suffered.flying
  open_flame:      {title: Open flame goes out, label: Open, is: "max(weather.open_flame, wind.open_flame)", unit: "%", ruling: flames}
  protected_flame: {title: Protected flame goes out, label: Protected, is: "max(weather.protected_flame, wind.protected_flame)", unit: "%", ruling: flames}

grids:
  distance:
    title: A day’s travel
    each: march
    rows: quarters
    columns: halves
    show: day_km
    subtitle: km
    tint:
      by: day_km
      levels: {20+: 20 km or more, "<20": Less, N.A.: No progress}

  # The same two grids, apart, so that the screen can show them side by side.
  normal_march:
    print: no
    given: {march: Normal}
    rows: quarters
    columns: halves
    show: day_km
    subtitle: km a day
    tint:
      by: day_km
      levels: {20+: 20 km or more, "<20": Less, N.A.: No progress}

  forced_march:
    print: no
    given: {march: Forced}
    rows: quarters
    columns: halves
    show: day_km
    subtitle: km a day
    tint:
      by: day_km
      levels: {20+: 20 km or more, "<20": Less, N.A.: No progress}

  snow_distance:
    title: Through snow
    given: {march: Normal}
    rows: temp_save
    columns: snow
    show: day_km
    subtitle: km a day, normal march

  snow_forced:
    title: Through snow, forced
    given: {march: Forced}
    rows: temp_save
    columns: snow
    show: day_km
    subtitle: km a day

  temperature:
    title: Air and clothing
    rows: air
    columns: clothing
    show: [temp_cr, temp_damage]
    tint:
      by: temp_cr
      levels: {otherwise: Comfortable, 10-22: Save each hour, 26+: Save each minute}
    note: Starting clothes are good down to 0 °C.

  wind_effects:
    title: Wind and size
    rows: wind
    columns: size
    show: wind_effect
    tint:
      by: wind_effect
      levels: {None: Unmoved, "Checked, Knocked Down": Hindered, Blown Away: Hurt}
    note: In a Tornado, Blown Away means **Sucked In**.

  wind_details:
    title: Caught by the wind
    given: {wind: [Severe, Storm, Hurricane, Tornado]}
    rows: [wind, size]
    show: [suffered, on_foot, flying]
    note: Damage is lethal.

  flames:
    title: Chance that a flame goes out
    rows: weather
    columns: wind
    show: [open_flame, protected_flame]

notes:
  marching:
    text: |
      - **Normal:** 40 km a day, less penalties of 25% and 50% for weather and terrain.
      - **Forced:** up to 80 km. Each day costs a level of the Fatigued bane (the mount’s, if riding) and all free time.
      - **N.A.:** too slow to get anywhere.

  aids:
    title: Finding the way
    text: |
      - **Compass:** the party keeps its heading, and is all but never lost.
      - **Landmark:** only confirms the heading, unless it shows over the horizon.
      - **Map:** as a landmark; a good one, well read, may also place the party between them.

  drowning: |
    - Breath lasts **2 × Fortitude** turns.
    - Then roll Fortitude each round: **CR 10**, rising by 1 a round.
    - Failure means **0 hp**, and 1d4 lethal damage each round while unconscious.

turn:
  title: Day
  hours: day_plan['Walking'].hours
  # A failed temperature save lasts until the party is out of the heat or cold.
  reset: []
  show: [day_km, navigation_cr, temp_cr, temp_damage, temp_interval, wind_effect, on_foot, open_flame,
         protected_flame]

trip:
  legs: terrain
  unit: km
  hours: day_plan['Walking'].hours / day_km
  on_maps: {route: Trackless}

forms:
  encounters:
    title: Met on the road
    dice: d12
    columns: [Who or what]
    ruling: blank
    note: Roll once on each journey.
  log:
    title: Travel log
    columns: [Day, Weather, Terrain, 25% penalties, 50% penalties, March, km, Fatigue, What happened]
    rows: 20

screen:
  - {title: On the March, show: [normal_march, forced_march, snow_distance, marching]}
  - {title: On the Road, show: [terrain, aids, day_plan, encounters]}
  - {title: In All Weathers, show: [weather, exposure, drowning, flame]}
  - {title: In the Wind, show: [wind, wind_effects, buffet]}

sheet: [marching, distance, snow_distance, snow_forced, day_plan, terrain, aids, encounters, weather,
        drowning, exposure, temperature, wind, wind_effects, buffet, wind_details, flames, flame,
        lightning, blown_away, blown_away_flying, tornado, log]

examples:
  - given: {march: Normal}
    expect: {day_km: 40}
  - given: {march: Forced}
    expect: {day_km: 80}
  - given: {march: Forced, quarters: 9}
    expect: {day_km: 10}
  - given: {march: Forced, quarters: 8, halves: 1}
    expect: {day_km: N.A.}
  - given: {air: -27}
    expect: {temp_diff: 27, temp_cr: 26, temp_damage: 1d6, temp_interval: minute}
  # An audit: but for its two cells of 5 km, the grid is the percentages to the nearest 10 km.
  - over: [quarters, halves]
    holds: >-
      ifna(printed_km, 0) = mround(40 * 0.75^quarters * 0.5^halves, 10)
      or (printed_km = 5 and halves = 0 and quarters >= 8 and quarters <= 9)
