# An example region under Watch Trek's rules. otterdale-tread.yaml plays the same one under Tread's.
format: 1
extends: watch-trek
title: Otterdale
subtitle: A small region for Watch Trek

inputs:
  region: [Dale, Fells, Wildwood, Fens]
  party: {title: Travellers, values: 1..8, default: 4}

tables:
  wayside:
    title: By the way
    secret: yes
    links: yes
    rows: |
      | d8  | By the way             |
      | 1-4 | Nothing of note        |
      | 5-6 | Tracks of [creature]   |
      | 7   | Far off, [creature]    |
      | 8   | Close by, [creature]   |
  creature: {title: Creatures, secret: yes, across: region, file: creatures.csv}

rules:
  rations: {title: Rations eaten, is: party / 2, ruling: rations}

rulings:
  rations: Each traveller eats a ration a day, which is half of one in each Watch of travel.

turn: {roll: [weather, wayside]}
trip: {totals: rations}

maps:
  otterdale:
    file: hexes.csv
    start: Otterford
    secret: [Key]
    legend: {grass: Grassland, hills: Rolling Hills, marsh: Swamp, water: N.A.}
    paths:
      road:
        given: {terrain: Road}
        along: [0206-0506-1008, 0506-0503]
      trail:
        given: {terrain: Road}
        along: [0503-0203, 0503-0803, 0206-0309, 1008-1105]
      river:
        along: [0401-0403-0404-0505-0506-0606-0707-0708-0809, 0902-0705-0606]
