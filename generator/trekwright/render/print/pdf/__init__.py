"""Pages as HTML in; a PDF out. All that depends on WeasyPrint or pydyf is here.

`weasy.py` prints a run of pages, `workers.py` does that in other processes, and `binding.py` joins
the runs. None of those libraries' objects is handed out of this package.
"""
