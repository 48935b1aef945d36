"""The results, and how they stand to the targets, as Markdown."""

import os
import platform
import re
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from pathlib import Path

from .generated import FEW_INSERTS, GROWTH, MANY_INSERTS, MANY_TABLES, TWELVE_INPUTS
from .timing import Cost

Row = tuple[str, str]
"""What was done, and to what."""

IMPORT: Row = ("`import weasyprint`", "")
PHOTOS: Row = ("Default build", "45 photos")
ROUTE: Row = ("`route`", "corner to corner of 99 × 99 hexes")
CHART: Row = ("CSV build", "a chart of 40 places on 99 × 99 hexes")
FIRST, AGAIN = "WeasyPrint, first build", "PDF build, nothing changed"
EDITED, PLUTO = "WeasyPrint, after one edit", "plutoprint, first build"
PAGES = "`pages` build"
PLAIN, CHROMIUM = "Plain Jinja2 + WeasyPrint", "Chromium"
COMPANION = "Companion build"
LOOKUP, CHECK, CSV, PREVIEW = "`lookup`", "`check`", "CSV build", "`preview`, edit to page"
STUDIO_FIRST, STUDIO_EDIT = "Studio, first visit to first page", "Studio, edit to page"


def cells(count: int) -> str:
    return f"{count:,} cells"


def _hardware() -> str:
    listing = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    usable = getattr(os, "sched_getaffinity", None)
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, "
        f"{len(usable(0)) if usable else os.cpu_count()} cores, {memory:.0f} GiB, "
        f"{platform.system()}, Python {platform.python_version()}, "
        f"WeasyPrint {version('weasyprint')}, plutoprint {version('plutoprint')}"
    )


def _ratios(costs: Mapping[Row, Cost]) -> Iterator[tuple[Row, Row, float]]:
    """Each row that has a target, the row that it is measured against, and the most it may be."""
    for subject in (subject for work, subject in costs if work == PLUTO):
        yield (PLUTO, subject), (CHROMIUM, subject), 0.5
        yield (FIRST, subject), (PLAIN, subject), 0.6
        yield (AGAIN, subject), (FIRST, subject), 0.1
    for work, most in (
        (PREVIEW, 0.5),
        (LOOKUP, 0.35),
        (CHECK, 0.35),
        (STUDIO_FIRST, 10),
        (STUDIO_EDIT, 1),
    ):
        games = (row for row in costs if row[0] == work and row[1] not in (*GROWTH, MANY_TABLES))
        yield from ((row, IMPORT, most) for row in games)
    yield (CHECK, MANY_TABLES), IMPORT, 3
    yield ROUTE, IMPORT, 2
    yield CHART, IMPORT, 5
    yield from (((COMPANION, name), IMPORT, 5) for name in GROWTH)
    yield from (((work, MANY_INSERTS), (work, FEW_INSERTS), 11) for work in (CHECK, COMPANION))
    yield (CSV, cells(200_000)), IMPORT, 5
    yield (CSV, cells(200_000)), (CSV, cells(20_000)), 11
    yield from (((work, cells(70_000)), (work, cells(7_000)), 11) for work in (FIRST, PLUTO))


def _line(*texts: str) -> str:
    return f"| {' | '.join(texts)} |"


def report(costs: Mapping[Row, Cost], runs: Mapping[Row, int], browser: str) -> Iterator[str]:
    yield f"{_hardware()}, {browser}.\n"
    yield _line("Work", "On", "Runs", "Seconds", "CPU seconds", "Peak MiB", "MB")
    yield "|---|---|--:|--:|--:|--:|--:|"
    for row, (seconds, cpu, peak, size) in costs.items():
        # Chromium does not wait for all of its processes, so theirs would be left out.
        known = row[0] != CHROMIUM
        usage = f"{cpu:.2f}" if cpu and known else "–", f"{peak:.0f}" if peak and known else "–"
        yield _line(*row, str(runs[row]), f"{seconds:.2f}", *usage, f"{size:.2f}" if size else "–")
    yield "\n" + _line("Work", "On", "Against", "At most", "Measured", "Target")
    yield "|---|---|---|--:|--:|---|"
    for row, other, most in _ratios(costs):
        if row in costs and other in costs:
            ratio = costs[row].seconds / costs[other].seconds
            against = other[1] if other[0] == row[0] else other[0]
            yield _line(*row, against, f"{most:g}", f"{ratio:.2f}", _verdict(ratio, most))
    companions = (((COMPANION, name), 200) for name in GROWTH)
    longest = (((work, cells(70_000)), 300) for work in (FIRST, PLUTO))
    for row, most in (*longest, (PHOTOS, 500), *companions):
        if row in costs and (peak := costs[row].mebibytes):
            yield _line(*row, "MiB a process", str(most), f"{peak:.0f}", _verdict(peak, most))
    sizes = (
        ((COMPANION, TWELVE_INPUTS), "written", 1),
        ((STUDIO_FIRST, "watch-trek"), "fetched", 15),
    )
    for row, how, most in sizes:
        if row in costs and (size := costs[row].megabytes):
            yield _line(*row, f"MB {how}", str(most), f"{size:.2f}", _verdict(size, most))


def _verdict(measured: float, most: float) -> str:
    return "met" if measured <= most else "missed"
