"""A Region in; verdicts out. This is the one place where the evidence for a reading is weighed.

Nothing is rolled without evidence. These are its kinds, from the strongest down:

    the user        an option such as `--dice`
    a header        `2d6`, `Roll` or `Weight`; against it, `Level`
    a title         `Rumours (d6)`
    a sentence      `Roll 1d20 and add your standing`, shortly above
    the numbers     ranges that cover some usual dice, or weights that add up alike
    the file        one that is nothing but lists

Each function gives its verdict with a doubt, which is set only if another reading is plausible.
"""
