"""The text of a cell or a header in; what it looks like out: a roll, dice, a weight, a date."""
