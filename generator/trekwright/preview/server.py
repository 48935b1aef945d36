"""The web server. It answers this computer only, and no address is ever taken as a file's path."""

import contextlib
import re
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

from ..base.assets import TEMPLATES
from ..base.problems import failure
from .board import Board

_FILES = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LONGEST_WAIT = 20
"""Seconds for which a request for the state waits for a change."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, board: Board, port: int) -> None:
        self.board = board
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            advice = "Choose another --port, or leave it out."
            raise failure(f"port {port} cannot be used: {error.strerror}. {advice}") from error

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
        board = self.server.board
        if path in _FILES:
            name, kind = _FILES[path]
            self._send((TEMPLATES / "preview" / name).read_bytes(), kind)
        elif path == "/state":
            self._send(board.state(query, _LONGEST_WAIT), "application/json")
        elif picture := board.picture(path.removeprefix("/pages/")):
            self._send(picture, "image/png")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        path, _, query = self.path.partition("?")
        if path == "/looking":
            pages = re.findall(r"([a-z]{1,20})-([0-9]{1,6})", query)
            self.server.board.looking_at = [(book, int(at)) for book, at in pages]
            self._send(b"", "text/plain")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, content: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        headers = _HEADERS | {"Content-Type": kind, "Content-Length": str(len(content))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the ruleset's problems."""
