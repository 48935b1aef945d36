"""Writes a ruleset whose notes hold 45 photos of 4000 × 3000: `photos.py FOLDER`."""

import random
import sys
from pathlib import Path

from PIL import Image, ImageChops

_COUNT, _SIZE = 45, (4000, 3000)


def _noise(size: tuple[int, int]) -> Image.Image:
    values = random.Random(0).randbytes(size[0] * size[1] * 3)
    return Image.frombytes("RGB", size, values).resize(_SIZE, Image.Resampling.BILINEAR)


def write_photos(folder: Path) -> None:
    """Shapes, detail and grain make each file about as large as a camera's."""
    scene = Image.blend(_noise((40, 30)), _noise((500, 375)), 0.3)
    scene = Image.blend(scene, _noise(_SIZE), 0.1)
    lines = ["format: 1", "notes:"]
    for number in range(_COUNT):
        ImageChops.offset(scene, 83 * number).save(folder / f"{number}.jpg", quality=92)
        lines.append(f'  place_{number}: "![A view]({number}.jpg)"')
    (folder / "ruleset.yaml").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    write_photos(Path(sys.argv[1]))
