"""Spreadsheets, Markdown, pastes and Foundry exports in; tables of written cells out.

Every row keeps its file and line. What the cells mean to a game is left to `loading`.

There are three ways in:

    pipe_table      a table written in a ruleset
    single_table    the file that a table's `file` key names, taken as it is written
    sets/           a file of tables, a paste or a folder; `all_tables` reads each file, and
                    `links/` then joins their tables

A file passes through these stages. `single_table` needs only the first two.

    files           a path to bytes and text
    cells/          bytes or text to rows of cells, with one reader for each kind of file
    regions/        rows of cells to regions, each of which holds one table
    meaning/        a region to a roll table or a list, with an id and a title

`clues/` tells the last two what a cell or a header looks like. Foundry's files, Hex Describe's
and our own CSV state their tables and dice, so `foundry_export/`, `hex_describe` and `own_csv` need
none of that.
"""
