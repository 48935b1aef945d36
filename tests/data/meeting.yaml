format: 1
inputs:
  region: [Wold, Marsh]
tables:
  meeting:
    links: yes
    rows: |
      | d6  | Meeting                 |
      | 1-2 | Animal                  |
      | 3-4 | A [mood] [trade]        |
      | 5   | [regional]              |
      | 6   | [meeting] and [meeting] |
  animal: |
    | d2 | Animal     |
    | 1  | A boar     |
    | 2  | 2d6 wolves |
  mood: |
    | d2 | Mood   |
    | 1  | sullen |
    | 2  | merry  |
  trade: |
    | d2 | Trade  |
    | 1  | tanner |
    | 2  | tinker |
  regional:
    across: region
    rows: |
      | d2 | Wold     | Marsh   |
      | 1  | A knight | A leech |
      | 2  | A friar  | A troll |
