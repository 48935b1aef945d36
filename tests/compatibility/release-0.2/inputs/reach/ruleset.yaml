# It uses every key that release 0.2 added.
format: 1
title: The Reach
inputs:
  day: {values: 1..360, default: 89, counts: days}
  region: [Vale, Fens]
  charm: -2..2
  way_check: [Found, Lost]
  tracks: 0..3
  behind: land
  roadside: land
  cart: [no, yes]
  hits: {values: 0..3, roll: "successes(3, 6, 5)"}
  haul: {values: 2..12, roll: "dice(2, 6)"}
  luck: 4dF
  sixes: 5d6>=6
tables:
  land: |
    | Land   | Cost | Die    |
    | Fields | 2    | d4     |
    | Woods  | 3    |        |
    | Marsh  | 4    | 2d6kh1 |
    | Road   | 1    |        |
  party: |
    | Party  | Speed | Eats |
    | Aldith | 3     | 1    |
    | Borin  | 2     | 2    |
  sky:
    weights: yes
    across: season
    tags: yes
    rows: |
      | Sky      | Winter | Summer |
      | Fair     | 1      | 5      |
      | Rain (W) | 3      | 1      |
  meeting:
    links: yes
    dice: land.die
    rows: |
      | d6  | Meeting                     |
      | 1-3 | Nobody                      |
      | 4-5 | 1d4 pilgrims, [welcome]     |
      | 6   | [beast] near [beast-fens]   |
  beast:
    across: region
    rows: |
      | Beast (d6) | Vale | Fens |
      | a fox      | 1-4  | 1    |
      | an otter   | 5-6  | 2-6  |
  sounds:
    across: region
    rows: |
      | d4  | Vale  | Fens (d2) |
      | 1   | Larks | Frogs     |
      | 2   | Wind  | Reeds     |
      | 3-4 | Bells |           |
  welcome:
    modifier: charm
    rows: |
      | 2d6  | Welcome |
      | 2-6  | cold    |
      | 7-12 | warm    |
  rumours:
    repeats: no
    secret: [Truth]
    rows: |
      | d2 | Rumour              | Truth       |
      | 1  | The mill is haunted | It is geese |
      | 2  | The ford has moved  | True        |
rules:
  season: if(day <= 90, 'Winter', 'Summer')
  bonus: {is: highest(party.speed) - lowest(party.speed), signed: yes}
  food: total(party.eats)
  cost: >-
    max(land.cost, behind.cost - 2) + roadside.cost / 4 - tracks / 4
    + if(sky is 'W', 1, 0) + if(cart = yes, 1, 0)
  warm: chance(welcome = 'warm')
  fortune: average(hits + haul + luck + sixes)
turn:
  title: March
  hours: 6
  unit: travel points
  per_day: 2
  roll: [sky, meeting]
  reset: way_check
  show: [cost, food]
trip:
  legs: land
  unit: leagues
  hours: cost / 2
  delay: if(way_check = 'Lost', 1, 0)
  totals: [food]
  leaving: behind
  beside: roadside
  on_maps: {cart: yes}
  borders: {marks: tracks, gain: "if(sky is 'W', 0, 1)", fade: 2}
maps:
  reach:
    title: The Reach
    note: As the carters know it.
    file: map.txt
    scale: 2
    start: Ashford
    secret: [Key]
    legend: {grass: Fields, water: N.A., otherwise: Woods}
    given: {charm: 1}
    paths:
      road: {given: {land: Road}}
      ferry: {given: {land: Road}, along: 0202-0303}
    rows: |
      | Hex   | Terrain | Region | Place | Symbol | Key       | Secret |
      | 0101  |         |        |       |        | A market. |        |
      | 04.03 | Marsh   | Fens   | Lair  | cave   | Trolls.   | yes    |
  isle:
    print: no
    secret: yes
    scale: 1
    layout: rows
    legend: {f: Fields, m: Marsh}
    painted: |
      f f .
      f m m
  shire: {file: shire.wxx, scale: 1, legend: {hills: Woods, farmland: Fields}, print: no}
examples:
  - given: {charm: 1}
    expect: {warm: 13/18, bonus: "+1", food: 3, fortune: 8 5/6}
