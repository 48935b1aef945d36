"""Users' names as names of files that any system can hold."""

import hashlib
import re

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]|[. ]$')
_WINDOWS_DEVICE = re.compile(r"(?i)^(?:con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?= *(?:\.|$))")
_MOST_BYTES = 120


def file_name(name: str) -> str:
    """An ordinary name is kept. Any other gets a mark of its own, so that two never meet."""
    usable = _FORBIDDEN.sub("_", name).encode()[:_MOST_BYTES].decode(errors="ignore")
    usable = _WINDOWS_DEVICE.sub(r"\g<0>_", usable) or "_"
    if usable == name:
        return name
    return f"{usable}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
