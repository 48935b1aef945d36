"""The web server. It answers this computer only, and no address is ever taken as a file's path."""

import contextlib
import re
import sys
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer

from ..base.assets import TEMPLATES
from ..base.problems import failure
from ..render.print.versions import Wanted
from .board import Board

_FILES = {
    "/": TEMPLATES / "preview/index.html",
    **{f"/{file.name}": file for file in TEMPLATES.glob("preview/preview.*")},
    **{f"/viewer/{file.name}": file for file in TEMPLATES.glob("viewer/*.*")},
}
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    # The viewer's frame inherits this, and adds a stricter policy of its own.
    "Content-Security-Policy": (
        "default-src 'self'; img-src data:; font-src data:; style-src 'self' 'unsafe-inline'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LONGEST_WAIT = 20
"""Seconds for which a request for the state waits for a change."""
_USUAL_PORTS = range(20_000, 30_000)


def server_for(ruleset: Path, board: Board, port: int) -> "Server":
    """With port 0, a ruleset gets the same one each time if it is free.

    An open tab then finds the preview again, and the browser remembers the reader's place.
    """
    if not port:
        usual = _USUAL_PORTS[zlib.crc32(bytes(ruleset.resolve())) % len(_USUAL_PORTS)]
        with contextlib.suppress(OSError):
            return Server(board, usual)
    try:
        return Server(board, port)
    except OSError as error:
        advice = "Choose another --port, or leave it out."
        raise failure(f"port {port} cannot be used: {error.strerror}. {advice}") from error


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows it would share a port that another program is using.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, board: Board, port: int) -> None:
        self.board = board
        super().__init__(("127.0.0.1", port), _Handler)

    def server_bind(self) -> None:
        # HTTPServer's own looks up this computer's name, which can take many seconds.
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        # A tab was closed or reloaded.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        # A web site could otherwise point its own name at this computer, and read the pages.
        host = self.headers.get("Host", "").lower()
        ours = re.fullmatch(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", host)
        if not ours or self.headers.get("Origin", f"http://{host}") != f"http://{host}":
            self.send_error(HTTPStatus.FORBIDDEN)
            return False
        return True

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if file := _FILES.get(path):
            self._send(file.read_bytes(), f"{_KINDS[file.suffix]}; charset=utf-8")
        elif path == "/state":
            self._send(self.server.board.state(query, _LONGEST_WAIT), "application/json")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        path, _, query = self.path.partition("?")
        board = self.server.board
        if path == "/looking":
            pages = re.findall(r"([a-z]{1,20})-([0-9]{1,6})", query)
            numbers = [int(at) for book, at in pages if book == pages[0][0]]
            board.looking_at = Wanted(pages[0][0], numbers) if pages else Wanted()
        elif path == "/overflow" and (told := re.fullmatch(r"([0-9a-f]{32}),([a-z]{1,20})", query)):
            board.overflows.add((told[1], told[2]))
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self._send(b"", "text/plain")

    def _send(self, content: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        headers = _HEADERS | {"Content-Type": kind, "Content-Length": str(len(content))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the ruleset's problems."""
