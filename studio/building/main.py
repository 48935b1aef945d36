"""The command line of `studio/build`."""

import argparse
import shutil
import sys
import tempfile
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .fetching import STUDIO, node_modules
from .page_files import write_offline_list, write_page_files
from .python_files import write_python_files

_PORT = 8737
"""A browser keeps projects by address, so the port is always the same."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="studio/build", description="Builds studio/dist/.")
    parser.add_argument("--open", action="store_true", help="then serve it, and open it")
    parser.add_argument("--check", action="store_true", help="also check the scripts' types")
    options = parser.parse_args()
    dist, modules = STUDIO / "dist", node_modules()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        write_python_files(modules, site / "python")
        write_page_files(modules, site, options.check)
        write_offline_list(site)
        shutil.rmtree(dist, ignore_errors=True)
        shutil.copytree(site, dist)
    print(dist)
    if options.open:
        _serve(dist)


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        # Windows may say that scripts are plain text, which a browser will not run.
        name = str(path)
        return "text/javascript" if name.endswith((".js", ".mjs")) else super().guess_type(name)

    def log_message(self, format: str, *arguments: object) -> None:
        """Quiet."""


def _serve(folder: Path) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", _PORT), partial(_Handler, directory=folder))
    except OSError as error:
        sys.exit(f"Port {_PORT} cannot be used: {error.strerror}. Is the studio open already?")
    address = f"http://127.0.0.1:{_PORT}/"
    print(f"The studio is at {address} until you press Ctrl+C.", flush=True)
    webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
