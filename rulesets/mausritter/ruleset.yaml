format: 1
title: Mausritter Travel
subtitle: Hexes, watches and weather for mice
foundry: {id: trekwright-mausritter}
credit: Restated from the Mausritter SRD 2.3.1. Unofficial.
licence: >-
  This work is based on Mausritter (https://mausritter.com), a product of Losing Games and Isaac
  Williams, and is licensed for use under the Creative Commons Attribution 4.0 International (CC BY
  4.0) (https://creativecommons.org/licenses/by/4.0/) licence.

tables:
  terrain:
    rows: |
      | Terrain   | Watches | Such as                                | Aliases                          |
      | Normal    | 1       | Most hexes                             |                                  |
      | Difficult | 2       | Streams, human roads, big rocks, hills | Stream, Human Road, Rocks, Hills |

  weather:
    across: season
    of: sky
    default: Overcast
    note: Roll once a day.
    rows: |
      | 2d6  | Spring           | Summer           | Autumn          | Winter          |
      | 2    | Rain storm       | Thunder storm    | Wild winds      | Snow storm      |
      | 3-5  | Drizzle          | Very hot         | Heavy rain      | Sleet           |
      | 6-8  | Overcast         | Clear, hot       | Cool            | Bitter cold     |
      | 9-11 | Bright and sunny | Pleasantly sunny | Patchy rain     | Overcast        |
      | 12   | Clear and warm   | Beautifully warm | Clear and crisp | Clear and crisp |

  sky:
    print: no
    icons: Icon
    rows: |
      | Weather          | Poor | Icon               |
      | Rain storm       | yes  | storm-showers      |
      | Thunder storm    | yes  | thunderstorm       |
      | Wild winds       | yes  | strong-wind        |
      | Snow storm       | yes  | snow-wind          |
      | Very hot         | yes  | hot                |
      | Heavy rain       | yes  | rain               |
      | Sleet            | yes  | sleet              |
      | Bitter cold      | yes  | snowflake-cold     |
      | Drizzle          | no   | sprinkle           |
      | Patchy rain      | no   | day-showers        |
      | Overcast         | no   | cloudy             |
      | Cool             | no   | cloud              |
      | Clear, hot       | no   | day-sunny          |
      | Bright and sunny | no   | day-sunny          |
      | Pleasantly sunny | no   | day-sunny-overcast |
      | Clear and warm   | no   | day-sunny          |
      | Beautifully warm | no   | day-sunny          |
      | Clear and crisp  | no   | day-light-wind     |

  # The rows of `weather`, so that a grid can shade the poor ones.
  band:
    title: 2d6
    print: no
    roll: no
    rows: |
      | 2d6  | Total |
      | 2    | 2     |
      | 3–5  | 3     |
      | 6–8  | 6     |
      | 9–11 | 9     |
      | 12   | 12    |

  encounter:
    title: Encounters
    note: Roll as the morning watch and the evening watch begin.
    rows: |
      | d6  | Result    | When        |
      | 1   | Encounter | In hour d12 |
      | 2   | Omen      | –           |
      | 3-6 | Nothing   | –           |

  foraging:
    note: Takes one watch.
    rows: |
      | d3 | Rations |
      | 1  | 1 use   |
      | 2  | 2 uses  |
      | 3  | 3 uses  |

  reaction:
    title: Reactions
    note: Roll when it is unclear how a creature will take to the mice.
    rows: |
      | 2d6  | Reaction   | Decide                   |
      | 2    | Hostile    | What angered them        |
      | 3-5  | Unfriendly | What would appease them  |
      | 6-8  | Unsure     | What would win them over |
      | 9-11 | Talkative  | What they have to trade  |
      | 12   | Helpful    | What help they give      |

  # One roll gives a hex’s type, a landmark from that type’s column, and a detail.
  hex_type:
    title: Hex type
    links: yes
    note: For filling a map. Roll once for each hex.
    rows: |
      | d6  | Type        | What is there                 |
      | 1-2 | Countryside | [landmark]; [landmark_detail] |
      | 3-4 | Forest      | [landmark]; [landmark_detail] |
      | 5   | River       | [landmark]; [landmark_detail] |
      | 6   | Human town  | [landmark]; [landmark_detail] |

  landmark:
    across: hex_type
    chances: no
    rows: |
      | d20 | Countryside            | Forest               | River                  | Human town           |
      | 1   | Anthill                | Abandoned shack      | Canal lock             | Abandoned car        |
      | 2   | Beech, lightning split | Bright clearing      | Converging tributaries | Apartment balcony    |
      | 3   | Bone-white tree        | Cascading waterfalls | Draping willow         | Blackberry hedge     |
      | 4   | Cow skeleton           | Cliff face           | Eroded riverbank       | Busy road            |
      | 5   | Field of flowers       | Cold, fresh spring   | Fallen tree crossing   | Drainpipe outlet     |
      | 6   | Field of wheat         | Dense underbrush     | High waterfall         | Dumped furniture     |
      | 7   | Hedge row              | Face in ancient oak  | Huge boulder           | Greenhouse           |
      | 8   | Hollow tree stump      | Fox hole             | Huge concrete dam      | Mouse ruins          |
      | 9   | Huge flat rock         | Grove of ferns       | Isolated island        | Newly built house    |
      | 10  | Lily-lined pond        | Hollow tree stump    | Muddy flats            | Overgrown garden bed |
      | 11  | Massive fallen tree    | Huge pine tree       | Rocky rapids           | Pigeon nest          |
      | 12  | Old craggy oak         | Human walking track  | Row of dead trees      | Pile of trash        |
      | 13  | Old farmhouse          | Human-made clearing  | Silty dam              | Rocky riverbed       |
      | 14  | Quiet dirt road        | Meandering brook     | Stepping-stones        | Shopping trolley     |
      | 15  | Rabbit warren          | Overgrown ruins      | Stone bridge           | Stagnant pond        |
      | 16  | Sparrow nest           | Ring of stones       | Stony shallows         | Steel bridge         |
      | 17  | Stand of pine trees    | Rocky outcropping    | Submerged trash        | Trash-filled skip    |
      | 18  | Steep hill             | Sunken hollow        | Sunken barge           | Tree-lined footpath  |
      | 19  | Stone wall             | Tangle of roots      | Twisted roots          | Underground car park |
      | 20  | Tangle of fig roots    | Termite-riddled tree | Wooden bridge          | Woodshed             |

  landmark_detail:
    links: yes
    chances: no
    note: Roll a d6 for the tens and a d8 for the units.
    rows: |
      | d6×10+d8 | Detail                               |
      | 11-18    | Mouse settlement: [settlement_size]  |
      | 21       | Small mouse farm                     |
      | 22       | Noblemouse’s castle                  |
      | 23       | Friendly mouse roadhouse             |
      | 24       | Mouse hunting lodge                  |
      | 25       | Mining outpost                       |
      | 26       | Mouse hermit’s hut                   |
      | 27       | Natural caves                        |
      | 28       | Hedge-knight’s tower                 |
      | 31       | Songbird’s nest                      |
      | 32       | Tribe of huge, peaceful beasts       |
      | 33       | Rat bandit hideout                   |
      | 34       | Crow coven’s spire                   |
      | 35       | Hive of insects                      |
      | 36       | Den of a great predator              |
      | 37       | Frog fortress                        |
      | 38       | Mouse wizard’s tower                 |
      | 41       | Dangerous natural feature            |
      | 42       | Lonely shrine                        |
      | 43       | Noblemouse’s manor                   |
      | 44       | Abandoned settlement                 |
      | 45       | Ruined watchtower                    |
      | 46       | Natural feature, peaceful and safe   |
      | 47       | Natural feature, out of place        |
      | 48       | Rickety bridge                       |
      | 51       | Ancient bat cult temple              |
      | 52       | Faerie ring                          |
      | 53       | Beetle graveyard                     |
      | 54       | Mouse witch’s hut                    |
      | 55       | Small, deep pond                     |
      | 56       | Out-of-season plantlife              |
      | 57       | Owl sorcerer’s nest                  |
      | 58       | Strange magical anomaly              |
      | 61       | Crashed Lilliputian airship          |
      | 62       | Humming stone                        |
      | 63       | Completely lifeless                  |
      | 64       | Regularly used by humans             |
      | 65       | Damaged by humans                    |
      | 66       | Ancient ruins of a past civilisation |
      | 67       | Cat lord’s hunting ground            |
      | 68       | Repurposed human construction        |

  settlement_size:
    note: Roll two d6 and keep the lower.
    rows: |
      | 2d6kl1 | Size          | Home to            |
      | 1      | Farm or manor | 1–3 families       |
      | 2      | Crossroads    | 3–5 families       |
      | 3      | Hamlet        | 50–150 mice        |
      | 4      | Village       | 150–300 mice       |
      | 5      | Town          | 300–1,000 mice     |
      | 6      | City          | 1,000 mice or more |

inputs:
  season: [Spring, Summer, Autumn, Winter]
  travel_watches: {title: Watches of travel, values: 1..4, default: 3}

rulings:
  marks: Poor weather is as marked in “Useful tables”. The combined table has no marks.
  day: Mice travel in every watch but the one that they rest. Half a hex carries over to the next day.

rules:
  day_watches: {title: Watches in a day, is: 4}
  watch_hours: {title: Watch, is: 6, unit: hours}
  watch_turns: {title: Turns in a watch, is: watch_hours * 60 / 10}
  hex_miles: {title: Hex width, is: 1}

  watches: {title: Watches to cross a hex, is: terrain.watches}
  hexes_per_day: {title: Hexes in the day, is: travel_watches / watches, ruling: day}
  miles_per_day: hexes_per_day * hex_miles
  no_rest: {title: Exhausted (no rest), is: travel_watches >= day_watches}

  poor_weather: {is: weather.poor, ruling: marks}
  saves: {title: STR saves against Exhausted, is: "if(poor_weather, travel_watches, 0)"}
  poor_days: {title: Poor days, is: chance(poor_weather), round: 1%, unit: "%"}
  band_weather: {title: Weather, is: "rolled(weather, band.total)"}
  band_poor: {title: Poor, is: band_weather.poor, ruling: marks}

grids:
  skies:
    title: The day’s weather
    subtitle: Roll once a day
    rows: band
    columns: season
    show: [band_weather, band_poor]
    facts: [poor_days]
    tint:
      by: band_poor
      levels: {"no": Travel freely, "yes": "Poor: for each watch of travel, each mouse makes a STR save or is Exhausted"}

  day:
    title: A day’s travel
    subtitle: Hexes
    rows: terrain
    columns: travel_watches
    show: hexes_per_day
    facts: [no_rest]

notes:
  procedure:
    title: Time and distance
    text: |
      - A day is {{ day_watches }} watches. A watch is about {{ watch_hours }} hours, or {{ watch_turns }} turns.
      - A hex is {{ hex_miles }} mile across.
      - Weather never changes travel time.
      - **Rest** for one watch each day, or be Exhausted.

  season_events:
    title: Seasonal events
    text: |
      - **Summer, 1 on the d6:** a heat wave makes travel exhausting for a week.
      - **Winter, 1 on the d6:** snow stops travel above ground for a week.

turn:
  title: Day
  hours: travel_watches * watch_hours
  roll: weather
  show: [watches, hexes_per_day, poor_weather, saves, no_rest]

trip:
  legs: terrain
  unit: hexes
  hours: watches * watch_hours

forms:
  map: {title: Hex map, hexes: 5x5}
  log:
    title: Travel log
    columns: [Watch, Day, Weather, Hex, Encounter, What happened]
    rows: [First, Second, Third, Fourth]
    repeat: 5

screen:
  - {title: Each Day, show: [skies, encounter, reaction, season_events]}
  - {title: On the Move, show: [procedure, terrain, day, foraging, map]}

sheet: [procedure, terrain, day, encounter, reaction, foraging, season_events, skies, weather, hex_type,
        settlement_size, landmark, landmark_detail, map, log]

examples:
  - given: {terrain: Normal}
    expect: {watches: 1}
  - given: {terrain: Difficult}
    expect: {watches: 2}
  - expect: {watch_turns: 36, watch_hours: 6, day_watches: 4}
  - given: {season: Spring, band: 2}
    expect: {band_weather: Rain storm, band_poor: yes}
  - given: {season: Winter, band: 6–8}
    expect: {band_weather: Bitter cold, band_poor: yes}
  - given: {season: Autumn, band: 6–8}
    expect: {band_weather: Cool, band_poor: no}
