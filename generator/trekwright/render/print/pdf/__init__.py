"""Planned books in; PDFs out. All that depends on WeasyPrint, pydyf or plutoprint is here.

`engine.py` says what an engine does, and there are two:

    weasy_engine    `weasy.py` prints a run of pages, `workers.py` does that in other processes,
                    `run_cache.py` keeps runs for the next build, and `binding.py` joins them
    pluto_engine    `pluto.py` prints the pages, and `pluto_finishing.py` adds what it leaves out

None of those libraries' objects is handed out of this package.
"""
