# Its file name is no Foundry id, and Windows cannot name a file after its grid.
format: 1
title: Old Road
tables:
  sky: |
    | d6  | Sky   | Pace |
    | 1-2 | Rain  | ½    |
    | 3-6 | Clear | 1    |
inputs:
  hours: 1..4
rules:
  far: hours * sky.pace
grids:
  con: {rows: hours, columns: sky, show: far}
turn: {title: Day, roll: sky, show: far}
