# An example region under Tread's rules. otterdale.yaml plays the same one under Watch Trek's.
format: 1
extends: tread
title: Otterdale for Tread
subtitle: A small region in which paths are worn by walking
remove: [map]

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
  rations: {title: Rations eaten, is: party, ruling: rations}

rulings:
  rations: Each traveller eats a ration a day.
  roads: Otterdale’s hills count as Forest. Its roads start with two crossings, and its trails with one.

turn: {roll: [weather, wayside]}
trip: {totals: rations}

maps:
  otterdale:
    file: hexes.csv
    start: Otterford
    secret: [Key]
    legend:
      town: Settlement
      grass: Prairie
      hills: Forest
      mountains: Mountain
      marsh: Swamp
      water: N.A.
    paths:
      road:
        given: {crossings: 2}
        along: [0206-0506-1008, 0506-0503]
      trail:
        given: {crossings: 1}
        along: [0503-0203, 0503-0803, 0206-0309, 1008-1105]
      river:
        given: {terrain: River}
        along: [0401-0403-0404-0505-0506-0606-0707-0708-0809, 0902-0705-0606]
