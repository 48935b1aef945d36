"""A Document in; the PDFs and PNGs of its screen and sheet out. `book_builder.py` is the way in.

`shapes/` measures each block from the fonts' widths. `packing.py` arranges the shapes on a page,
`paging.py` deals them onto pages, and `fitting.py` chooses the size of text. `screen.py` and
`sheet.py` use these to make a Book. A theme's templates turn the Book's `views.py` into HTML, which
`pdf/` prints. If anything comes out taller than measured, the book is laid out more loosely.
"""
