"""A built companion in a browser, used only by what its reader sees."""

import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def opened(tab, folder, page):
    """It is served, because a log holds its page's path, which a scratch folder would change."""
    handler = functools.partial(_QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            tab.set_default_timeout(10_000)
            tab.on("dialog", lambda dialog: dialog.accept())
            tab.goto(f"http://127.0.0.1:{server.server_port}/{page}")
            yield
        finally:
            server.shutdown()


def button(tab, name):
    return tab.get_by_role("button", name=name).first


def saved_log(tab):
    """The lines that Save as text gives."""
    with tab.expect_download() as saving:
        button(tab, "Save as text").click()
    lines = Path(saving.value.path()).read_text("utf-8").splitlines()
    return [line.strip() for line in lines if line.strip()]


def choices(tab):
    """The chosen value of each input, and the hex that each flower is on."""
    names = """(all) => all.map((each) =>
        (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent).trim())"""
    chosen = tab.locator("input[type=radio]:checked, option:checked, [aria-pressed=true]")
    return sorted(chosen.evaluate_all(names))


def undo_everything(tab):
    """The choices at first, and after each Undo."""
    steps = [choices(tab)]
    while button(tab, "Undo").is_enabled():
        assert len(steps) < 100, "Undo does not shorten the log"
        button(tab, "Undo").click()
        steps.append(choices(tab))
    return steps
