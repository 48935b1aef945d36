"""Timing whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path]
TREKWRIGHT = (sys.executable, "-m", "trekwright")
_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float | None = None
    mebibytes: float | None = None
    """The peak of the largest process."""
    megabytes: float | None = None
    """The size of the file written, or of those fetched."""


def environment() -> dict[str, str]:
    """As a user has it, with compiled modules kept."""
    return {name: text for name, text in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def timed(*commands: Command, cache: Path | None = None) -> Cost:
    """One after another. A child's peak is at least this process's size, so that stays small."""
    settings = environment() | ({"XDG_CACHE_HOME": str(cache)} if cache else {})
    start, cpu_seconds, peak = time.perf_counter(), 0.0, 0
    for command in commands:
        with tempfile.TemporaryFile() as said:
            process = subprocess.Popen(command, stdout=said, stderr=said, env=settings)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                said.seek(0)
                sys.exit(f"{' '.join(map(str, command))} failed:\n{said.read().decode()}")
        cpu_seconds += usage.ru_utime + usage.ru_stime
        peak = max(peak, usage.ru_maxrss)
    return Cost(time.perf_counter() - start, cpu_seconds, peak / _PER_MIB)


def typical(costs: Sequence[Cost]) -> Cost:
    seconds = median(cost.seconds for cost in costs)
    cpu = [cost.cpu_seconds for cost in costs if cost.cpu_seconds]
    peaks = [cost.mebibytes for cost in costs if cost.mebibytes]
    return Cost(
        seconds, median(cpu) if cpu else None, median(peaks) if peaks else None, costs[0].megabytes
    )
