"""The `trekwright` command."""

import os
import signal
import sys

from .base.garbage import collect_seldom


def run() -> None:
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Python settles how arguments and file names are read as it starts, so it starts again.
        command = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})
    # Being told to end is like Ctrl+C: a half-written output is undone.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    collect_seldom()
    # plutoprint's thread often needs Python for a moment, and would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    from .cli import main

    main(prog_name="trekwright")


if __name__ == "__main__":
    run()
