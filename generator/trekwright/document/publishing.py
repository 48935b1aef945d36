"""What a Foundry module says about itself."""

from typing import NamedTuple


class Publishing(NamedTuple):
    id: str = ""
    version: str = "1.0.0"
    authors: tuple[str, ...] = ()
    url: str = ""
    manifest: str = ""
    download: str = ""
