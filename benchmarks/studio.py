"""The studio in Chromium, from a local server: a first visit, and edits of one cell."""

import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from .report import STUDIO_EDIT, STUDIO_FIRST, Row
from .timing import Cost

_STUDIO = Path(__file__).resolve().parents[1] / "studio"
_GAME, _TITLE = "watch-trek", "Watch Trek"
_EDITS_A_BOOK = 3
_PATIENCE = 300_000

_PAGES = "[...(document.querySelector('.viewer iframe')?.contentDocument?.body?.children ?? [])]"
_TEXTS = f"{_PAGES}.map((page) => page.textContent)"
_DRAWN = f"""async ([at, before]) => {{
    const frame = () => new Promise(requestAnimationFrame);
    while (({_PAGES}[at]?.textContent || before) === before) await frame();
    {_PAGES}[at].firstElementChild.getBoundingClientRect();
    await {_PAGES}[at].ownerDocument.fonts.ready;
    await frame();
}}"""
_SELECT_DIGIT = """(pattern) => {
    const editor = document.querySelector('.cm-content');
    const texts = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, found = new RegExp(pattern + '\\\\d').exec(text.data);
        if (!found) continue;
        const end = found.index + found[0].length;
        getSelection().setBaseAndExtent(text, end - 1, text, end);
        return found[0].at(-1);
    }
    document.querySelector('.cm-scroller').scrollTop += 300;
}"""


@contextmanager
def _served(sizes: list[int]) -> Iterator[str]:
    """It compresses nothing, and adds the size of each file that is asked for to `sizes`."""

    class Counting(SimpleHTTPRequestHandler):
        def send_header(self, keyword: str, value: str) -> None:
            sizes.extend([int(value)] if keyword == "Content-Length" else [])
            super().send_header(keyword, value)

        def log_message(self, format: str, *arguments: object) -> None:
            """Quiet."""

    handler = partial(Counting, directory=_STUDIO / "dist")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class _Stopwatch:
    def __init__(self, browser: Browser) -> None:
        self._session = browser.new_browser_cdp_session()
        self._cpu_before = self._cpu_seconds()
        self._start = time.perf_counter()

    def _cpu_seconds(self) -> dict[int, float]:
        processes: list[dict[str, Any]]
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes}

    def cost(self) -> Cost:
        seconds, used = time.perf_counter() - self._start, self._cpu_seconds()
        return Cost(seconds, sum(cpu - self._cpu_before.get(id, 0) for id, cpu in used.items()))


def visits(program: str, cell: str, runs: int) -> Iterator[tuple[Row, Cost]]:
    """Each is in a new browser. The pattern `cell` ends just before the digit to change."""
    subprocess.run([sys.executable, _STUDIO / "build"], check=True, stdout=subprocess.DEVNULL)
    sizes: list[int] = []
    with _served(sizes) as address, sync_playwright() as playwright:
        for _ in range(runs):
            with playwright.chromium.launch(executable_path=program) as browser:
                page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en-US")
                page.set_default_timeout(_PATIENCE)
                sizes.clear()
                stopwatch = _Stopwatch(browser)
                page.goto(address)
                page.locator("button", has=page.get_by_text(_TITLE, exact=True)).first.click()
                page.evaluate(_DRAWN, [0, ""])
                yield (STUDIO_FIRST, _GAME), stopwatch.cost()._replace(megabytes=sum(sizes) / 1e6)
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                page.get_by_role("tab", name="Text").click()
                for book in ("screen", "sheet"):
                    page.get_by_role("button", name=re.compile(f"^{book}$", re.I)).click()
                    row = STUDIO_EDIT, f"{_GAME}, {book}"
                    yield from ((row, cost) for cost in _edits(browser, page, cell))


def _edits(browser: Browser, page: Page, cell: str) -> Iterator[Cost]:
    def settled() -> list[str]:
        page.wait_for_selector(".pages[aria-busy=false]")
        # An author pauses between edits.
        time.sleep(1)
        texts: list[str] = page.evaluate(_TEXTS)
        return texts

    def next_digit() -> str:
        page.locator(".cm-content").focus()
        return str(int(page.wait_for_function(_SELECT_DIGIT, arg=cell).json_value()) % 9 + 1)

    # The first edit only finds the page that the author would be looking at.
    before = settled()
    page.keyboard.press(next_digit())
    at = next(at for at, text in enumerate(settled()) if text != before[at])
    page.locator(".viewer-list button").nth(at).dispatch_event("click")
    for _ in range(_EDITS_A_BOOK):
        digit, before = next_digit(), settled()
        stopwatch = _Stopwatch(browser)
        page.keyboard.press(digit)
        page.evaluate(_DRAWN, [at, before[at]])
        yield stopwatch.cost()
