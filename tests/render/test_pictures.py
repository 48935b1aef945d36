import base64
import io
import random
import re
import struct
import subprocess
import sys
import zipfile
import zlib

import pdfplumber
import pytest
from PIL import Image

import trekwright
from trekwright.render.pictures import Box, _smaller, fitted, pixel_size


def decoded(content):
    return Image.open(io.BytesIO(content))


def test_each_output_gets_an_upright_photo_of_its_own_size(write, tmp_path):
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[0x0112] = 6
    photo.save(tmp_path / "a.jpg", exif=exif)
    ruleset = trekwright.load(write("cover: a.jpg\nnotes: {a: '![A](a.jpg)'}"))
    files = {file.name: file for file in ruleset.build(tmp_path / "out")}
    inline = re.search("data:image/jpeg;base64,([^\"']+)", files["companion.html"].read_text())
    with zipfile.ZipFile(files["foundry-module.zip"]) as module:
        (packed,) = (module.read(name) for name in module.namelist() if name.endswith(".jpg"))
    found = [*map(decoded, (base64.b64decode(inline[1]), packed, files["a-1.jpg"].read_bytes()))]
    assert [each.size for each in found] == [(900, 1200), (1500, 2000), (1500, 2000)]
    for each in found:
        assert each.getpixel((each.width - 9, 9)) == pytest.approx((255, 0, 0), abs=5)
        assert not each.getexif()
    with pdfplumber.open(files["sheet.pdf"]) as sheet:
        cover, in_note = (picture for page in sheet.pages for picture in page.images)
    assert cover["srcsize"] == (2550, 3400)
    assert 300 <= in_note["srcsize"][1] / in_note["height"] * 72 <= 450
    _smaller.cache_clear()
    for again in ruleset.build(tmp_path / "again"):
        assert again.read_bytes() == files[again.name].read_bytes()


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [("RGBA", "png"), ("LA", "png"), ("P", "png"), ("RGBA", "gif"), ("RGBA", "webp")],
)
def test_transparency_is_kept(tmp_path, mode, suffix):
    picture = Image.new("RGBA", (900, 600))
    picture.paste("white", (0, 0, 450, 600))
    picture.convert(mode).save(file := tmp_path / f"a.{suffix}")
    small = decoded(fitted(file, Box(90, 90)).content)
    assert small.size == (90, 60)
    assert [small.getpixel((x, 59))[3] for x in (5, 85)] == [255, 0]


@pytest.mark.parametrize(
    ("mode", "colour", "suffix", "grey"),
    [("1", 1, "png", 255), ("I;16", 32768, "png", 128), ("CMYK", (0, 0, 0, 127), "jpg", 128)],
)
def test_unusual_kinds_of_colour(tmp_path, mode, colour, suffix, grey):
    Image.new(mode, (900, 600), colour).save(file := tmp_path / f"a.{suffix}")
    small = decoded(fitted(file, Box(90, 90)).content).convert("L")
    assert (small.size, small.getpixel((9, 9))) == ((90, 60), pytest.approx(grey, abs=2))


def test_a_photo_saved_as_a_png_becomes_a_jpeg(tmp_path):
    grain = random.Random(1).randbytes(300 * 300 * 3)
    Image.frombytes("RGB", (300, 300), grain).save(file := tmp_path / "a.png")
    assert fitted(file, Box(300, 300)).suffix == ".jpg"
    assert fitted(file, Box(900, 900)) == (file.read_bytes(), ".png")


@pytest.mark.parametrize("side", [13_350, 60_000])
@pytest.mark.parametrize("format_name", [None, "pdf", "html", "markdown", "foundry-module"])
def test_too_many_pixels_are_refused(write, run, tmp_path, side, format_name):
    Image.new("1", (1, 1)).save(file := tmp_path / "a.png")
    png = file.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    file.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    command = ["build", "--out", tmp_path, "--format", format_name] if format_name else ["check"]
    result = run(*command, write("notes: {a: '![A](a.png)'}"))
    assert result.exit_code == 1
    assert "a.png: this picture passes the limit of 178,000,000 pixels" in result.stderr


def test_pillow_is_not_imported_without_a_picture(moor, tmp_path):
    script = f"""
import sys, trekwright
from trekwright.cli import main
trekwright.load({str(moor)!r}).build(formats=["markdown", "html", "foundry-module"])
main(["check", {str(moor)!r}], standalone_mode=False)
assert "PIL" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "webp"])
def test_without_pillow_a_picture_has_its_size_and_comes_as_it_is(suffix, tmp_path, monkeypatch):
    exif = Image.Exif()
    exif[0x0112] = 6 if suffix == "jpg" else 1
    Image.new("RGB", (300, 60)).save(file := tmp_path / f"a.{suffix}", exif=exif)
    size = pixel_size(file)
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert (pixel_size(file), fitted(file, Box(9, 9)).content) == (size, file.read_bytes())
    file.write_bytes(b"no picture")
    with pytest.raises(OSError, match=r"^$"):
        pixel_size(file)
