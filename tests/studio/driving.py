"""Using the studio in a browser, as a user would."""

import io
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

AXE = Path(__file__).parents[1] / "node/node_modules/axe-core/axe.min.js"
PATIENCE = 180_000


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def served(folder, handler=QuietHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def workbook(*rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, own in files.items():
            archive.writestr(name, own)
    return content.getvalue()


def unzipped(content):
    """By path, without the top folder."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


class Studio:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.wrong = []
        self.page.on("pageerror", lambda error: self.wrong.append(error))
        self.page.on("console", lambda said: said.type == "error" and self.wrong.append(said.text))
        allowed = (address.partition("#")[0], "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(allowed) or self.wrong.append(r.url))
        self.page.goto(address)
        self.page.wait_for_selector("main")

    def check_nothing_went_wrong(self):
        wrong, self.wrong[:] = list(self.wrong), []
        assert wrong == [], wrong

    def go_home(self):
        for each in self.page.locator(".notices button").all()[::-1]:
            each.click()
        if self.page.locator(".brand").count():
            self.page.locator(".brand").click()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def choose(self, files):
        """Each file's text or bytes, by its name."""
        chosen = [
            {"name": name, "mimeType": "", "buffer": own.encode() if isinstance(own, str) else own}
            for name, own in files.items()
        ]
        self.page.locator("input[type=file]").first.set_input_files(chosen)

    def type_at_the_end(self, words):
        self.tab("Text")
        self.page.get_by_role("textbox", name="ruleset.yaml").focus()
        self.page.keyboard.press("Control+End")
        self.page.keyboard.insert_text(words)

    def open(self, ruleset, name="game.yaml"):
        self.choose({name: ruleset})
        self.page.wait_for_selector(".workbench")
        return self.settled()

    def start_from(self, title):
        games = self.page.get_by_role("region", name="start from a game")
        games.locator("b").get_by_text(title, exact=True).click()
        return self.settled()

    def settled(self):
        """Waits until the pages and the problems are those of the latest edit."""
        self.page.wait_for_selector(".pages[aria-busy=false]")
        return self

    def shows(self, words):
        """Waits for the pages to have these words."""
        pages = self.page.frame_locator(".viewer iframe").locator("body")
        expect(pages).to_contain_text(words, timeout=PATIENCE)

    def errors(self):
        return self.settled().page.locator(".problem-list .error li").all_inner_texts()

    def download(self, name):
        self.tab("Download")
        with self.page.expect_download() as saved:
            self.button(name).click()
        return Path(saved.value.path()).read_bytes()

    def text(self):
        """That of the ruleset. This leaves the tab Download open."""
        return unzipped(self.download("The project"))["ruleset.yaml"].decode()

    def violations(self):
        """What axe finds outside the pages, in light and in dark."""
        self.page.evaluate(AXE.read_text("utf-8") + "; null")
        found = []
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            result = self.page.evaluate("axe.run({exclude: ['iframe']}, {iframes: false})")
            found += ((x["id"], x["nodes"][0]["html"]) for x in result["violations"])
        return found
