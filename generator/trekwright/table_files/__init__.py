"""Spreadsheets, Markdown, pastes and Foundry exports in; tables of written cells out.

Every row keeps its file and line. What the cells mean to a game is left to `loading`.

There are three ways in:

    pipe_table      a table written in a ruleset
    single_table    the file that a table's `file` key names, taken as it is written
    all_tables      a file of tables or a paste, whose tables and dice are inferred

A file passes through these stages. `single_table` needs only the first two.

    files           a path to bytes and text
    cells/          bytes or text to rows of cells, with one reader for each kind of file
    regions/        rows of cells to regions, each of which holds one table
    meaning/        a region to a roll table or a list, with an id and a title

`clues/` tells the last two what a cell or a header looks like. A Foundry export states its tables
and dice, so `foundry_export/` needs none of the stages after the first.
"""
