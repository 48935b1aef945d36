# It prints something with every template that a theme can replace.
format: 1
title: Templates
cover: caravan/dune.svg
inputs:
  season: [Dry, Wet]
  hours: 1..2
rulings:
  once: Round once.
rules:
  far: {is: "hours * if(season = 'Dry', 4, 3)", ruling: once}
grids:
  march: {each: season, rows: hours, show: far}
notes:
  customs: {text: Share water.}
flowers:
  mood:
    hexes: [A, A, A, A, A, A, B, B, B, B, B, B, B, C, C, C, C, C, C]
forms:
  chart: {hexes: 4x3}
  diary: {columns: [Time, Place], rows: 200}
screen:
  - [march]
