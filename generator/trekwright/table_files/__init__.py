"""Spreadsheets, Markdown, pastes and Foundry exports in; tables of written cells out.

Every row keeps its file and line. What the cells mean to a game is left to `loading`.
"""
