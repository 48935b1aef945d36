# It prints something in every colour that a theme can set.
format: 1
title: Colours
subtitle: One of each
credit: Made up for this test.
tables:
  sky: |
    | d6  | Sky   | Pace |
    | 1-2 | Rain  | ½    |
    | 3-5 | Clear | 1    |
    | 6   | Wind  | 2    |
inputs:
  hours: 1..4
rules:
  far: hours * sky.pace
  twice: far * 2
grids:
  march:
    rows: hours
    columns: sky
    show: [far, twice]
    tint: {by: far, levels: {1: One, 2: Two, 3: Three, 4: Four, otherwise: Other}}
flowers:
  mood:
    hexes: [A, A, A, A, A, A, B, B, B, B, B, B, B, C, C, C, C, C, C]
