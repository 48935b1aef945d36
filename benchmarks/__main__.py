"""Times trekwright beside plain WeasyPrint and Chromium, and prints the results as Markdown."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .editing import edits, one_digit_changed
from .generated import GROWTH, MANY_TABLES, file_of_tables, growth_ruleset, ruleset_of
from .maps import ruleset_with_map
from .report import (
    AGAIN,
    CHART,
    CHECK,
    CHROMIUM,
    COMPANION,
    CSV,
    EDITED,
    FIRST,
    IMPORT,
    LOOKUP,
    PAGES,
    PHOTOS,
    PLAIN,
    PLUTO,
    PREVIEW,
    ROUTE,
    Row,
    cells,
    report,
)
from .timing import TREKWRIGHT, Command, Cost, timed, typical

_HERE = Path(__file__).resolve().parent
_CORE = ("long-road", "tread", "watch-trek")
_EDITED = {
    "cairn": r"\| Long +\| ",
    "long-road": r"\| Mountains +\| 1",
    "mausritter": r"\| Encounter +\| In hour d1",
    "srd-5e": r"\| Arctic +\| Fast +\| 6d6 +\| 2",
    "tread": r"\| Living City +\| 1 +\| 3 +\| ",
    "watch-trek": r"\| Grassland +\| ×1 +\| 0 +\| 1",
    "wwn": r"\| Light Forest +\| ",
}
"""Each with the text before the digit that is edited."""
_PARTS = (
    *_CORE,
    "7000",
    "70000",
    "commands",
    "csv",
    "preview",
    "photos",
    "growth",
    "tables",
    "maps",
    "studio",
)
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


class Benchmark:
    def __init__(self, scratch: Path, runs: int | None, with_weasyprint: bool) -> None:
        self._with_weasyprint = with_weasyprint
        self.costs: dict[Row, list[Cost]] = {}
        self.browser = next(filter(None, map(shutil.which, _BROWSERS)), None)
        self._scratch = scratch
        self._chosen_runs = runs
        self._runs = runs or 5

    def measure(self, part: str) -> None:
        # It is the unit of several targets, so it is taken all through the run.
        for _ in range(self._runs):
            self._note(IMPORT, timed([sys.executable, "-c", "import weasyprint"]))
        if part in _CORE:
            copy = shutil.copytree(_HERE.parent / "rulesets" / part, self._folder() / part)
            self._pdfs(part, copy, _EDITED[part], self._runs)
        elif part == "photos":
            self._photos()
        elif part == "studio":
            self._studio()
        elif part == "growth":
            self._growth()
        elif part == "maps":
            self._maps()
        elif part == "tables":
            file = file_of_tables(self._folder())
            for _ in range(self._runs):
                self._note((CHECK, MANY_TABLES), timed([*TREKWRIGHT, "check", file]))
        elif part.isdigit():
            runs = self._chosen_runs or (1 if part == "70000" else self._runs)
            self._pdfs(
                cells(int(part)), ruleset_of(int(part), self._folder()), r"\| Wagon +\| ", runs
            )
        else:
            {"commands": self._commands, "csv": self._csv, "preview": self._preview}[part]()

    def _note(self, row: Row, cost: Cost) -> None:
        self.costs.setdefault(row, []).append(cost)
        print(f"{cost.seconds:7.2f} s", *row, file=sys.stderr)

    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch))

    def _build(self, ruleset: str | Path, format: str, folder: Path, *options: str) -> Cost:
        """A new folder has a new cache, so nothing of an earlier build is used."""
        command: Command = [*TREKWRIGHT, "build", ruleset, "--format", format, "--out", folder]
        return timed([*command, *options], cache=folder / "cache")

    def _pdfs(self, subject: str, ruleset: Path, cell: str, runs: int) -> None:
        pages, pluto = self._folder(), ("--engine", "plutoprint")
        timed([sys.executable, _HERE / "pages.py", ruleset, pages])
        for _ in range(runs):
            folder = self._folder()
            self._note((PLUTO, subject), self._build(ruleset, "pdf", folder, *pluto))
            self._note((AGAIN, subject), self._build(ruleset, "pdf", folder, *pluto))
            if self.browser:
                self._note((CHROMIUM, subject), self._in_browser(self.browser, pages))
            self._note((PAGES, subject), self._build(ruleset, "pages", self._folder()))
            if self._with_weasyprint:
                folder, weasy = self._folder(), ("--engine", "weasyprint")
                self._note((FIRST, subject), self._build(ruleset, "pdf", folder, *weasy))
                with one_digit_changed(ruleset / "ruleset.yaml", cell):
                    self._note((EDITED, subject), self._build(ruleset, "pdf", folder, *weasy))
                self._note((PLAIN, subject), timed([sys.executable, _HERE / "plain.py", pages]))

    def _in_browser(self, browser: str, pages: Path) -> Cost:
        flags = ["--headless", "--no-pdf-header-footer", "--disable-background-networking"]
        flags += [f"--user-data-dir={self._scratch / 'profile'}"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        folder = self._folder()
        pdfs = {file: folder / f"{file.stem}.pdf" for file in sorted(pages.glob("*.html"))}
        cost = timed(
            *(
                [browser, *flags, f"--print-to-pdf={pdf}", file.as_uri()]
                for file, pdf in pdfs.items()
            )
        )
        if not all(pdf.exists() for pdf in pdfs.values()):
            sys.exit(f"{browser} wrote no PDF.")
        return cost

    def _commands(self) -> None:
        for name in [*_CORE] * self._runs:
            self._note((LOOKUP, name), timed([*TREKWRIGHT, "lookup", name]))
            self._note((CHECK, name), timed([*TREKWRIGHT, "check", name]))

    def _csv(self) -> None:
        for count in (20_000, 200_000):
            ruleset = ruleset_of(count, self._folder())
            for _ in range(self._runs):
                self._note((CSV, cells(count)), self._build(ruleset, "csv", self._folder()))

    def _growth(self) -> None:
        for name in GROWTH:
            ruleset = growth_ruleset(name, self._folder())
            for _ in range(self._runs):
                out = self._folder()
                cost = self._build(ruleset, "html", out)
                (page,) = out.glob("*/companion.html")
                self._note((COMPANION, name), cost._replace(megabytes=page.stat().st_size / 1e6))
                self._note((CHECK, name), timed([*TREKWRIGHT, "check", ruleset]))

    def _maps(self) -> None:
        ruleset = ruleset_with_map(self._folder())
        for _ in range(self._runs):
            self._note(ROUTE, timed([*TREKWRIGHT, "route", ruleset, "Place 1", "Place 2"]))
            self._note(CHART, self._build(ruleset, "csv", self._folder()))

    def _photos(self) -> None:
        ruleset = self._folder()
        timed([sys.executable, _HERE / "photos.py", ruleset])
        for _ in range(self._chosen_runs or 1):
            out = self._folder()
            self._note(PHOTOS, timed([*TREKWRIGHT, "build", ruleset, "--out", out]))
        for file in sorted(out.glob("*/[!.]*.*")):
            print(f"{file.stat().st_size / 1e6:7.2f} MB", file.name, file=sys.stderr)

    def _studio(self) -> None:
        # Imported late, since this process's size counts in the peaks of those that it starts.
        from .studio import visits

        if not self.browser:
            sys.exit("The studio is measured in Chromium, which is not on PATH.")
        for row, cost in visits(self.browser, _EDITED["watch-trek"], self._runs):
            self._note(row, cost)

    def _preview(self) -> None:
        for name, cell in _EDITED.items():
            copy = shutil.copytree(_HERE.parent / "rulesets" / name, self._folder() / name)
            for book in ("screen", "sheet"):
                self._note(IMPORT, timed([sys.executable, "-c", "import weasyprint"]))
                for cost in edits(copy / "ruleset.yaml", cell, book, self._runs):
                    self._note((PREVIEW, f"{name}, {book}"), cost)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--runs", type=int, metavar="N", help="default: 5; 1 for 70000 and photos")
    parser.add_argument("--only", nargs="+", action="extend", choices=_PARTS)
    parser.add_argument("--no-weasyprint", action="store_true", help="leave out its slow builds")
    options = parser.parse_args()
    if options.runs is not None and options.runs < 1:
        parser.error("--runs must be at least 1")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        benchmark = Benchmark(Path(scratch), options.runs, not options.no_weasyprint)
        # Modules are compiled, and files read from disk, before anything is timed.
        for more in ([], ["--engine", "plutoprint", "--format", "all"]):
            timed([*TREKWRIGHT, "build", "tread", "--out", scratch, *more], cache=Path(scratch))
        for part in dict.fromkeys(options.only or _PARTS):
            benchmark.measure(part)
    browser = "no Chromium on PATH"
    if benchmark.browser:
        said = subprocess.run([benchmark.browser, "--version"], capture_output=True, text=True)
        browser = " ".join(said.stdout.partition(" built")[0].split())
    medians = {row: typical(costs) for row, costs in benchmark.costs.items()}
    runs = {row: len(costs) for row, costs in benchmark.costs.items()}
    print(*report(medians, runs, browser), sep="\n")


if __name__ == "__main__":
    main()
