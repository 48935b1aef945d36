"""What a user should know before sending the files to a shop."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from ....base.problems import NOWHERE, Place, Problems
from ....document.document import Document
from ...pictures import note_pictures, pixel_size
from ...print_options import Printing
from ...print_shops import BLEED, INCH, PIXELS_PER_INCH, Binding, Shop
from .opaque import PlacedPicture


def warn_of_options(shop: Shop, printing: Printing, problems: Problems) -> None:
    refused = ["--crop-marks"] if printing.crop_marks else []
    if printing.bleed is not None and abs(printing.bleed - BLEED) > 0.01:
        refused.append("a --bleed other than 0.125in")
    for option in refused:
        message = f"{shop.name} refuses {option}, so that applies only to screen.pdf and sheet.pdf."
        problems.warn(NOWHERE, message)
    width, height = printing.paper[:2]
    if shop.refuses_size(width, height):
        sizes = ", ".join(f"{w:g}x{h:g}in" for w, h in shop.sizes)
        size = f"{width / INCH:.3g}x{height / INCH:.3g}in"
        problems.warn(NOWHERE, f"{shop.name} has no book of {size}. For --paper it has {sizes}.")


def warn_of_binding(shop: Shop, binding: Binding, printed: int, problems: Problems) -> None:
    if printed + 1 < shop.fewest_pages:
        problems.warn(
            NOWHERE,
            f"{shop.name} binds no fewer than {shop.fewest_pages} pages, so sheet-print.pdf ends "
            f"with {binding.pages - printed} blank ones. A smaller --paper fills more of them.",
        )
    if shop.most_pages and binding.pages > shop.most_pages:
        problems.warn(
            NOWHERE,
            f"{shop.name} binds no more than {shop.most_pages} pages, "
            f"and sheet-print.pdf has {binding.pages}.",
        )
    if shop.wants_its_cover_template:
        problems.warn(
            NOWHERE,
            f"{shop.name} takes a cover only on its own template. Get the one for a softcover of "
            f"{binding.pages} pages, and centre cover-print.pdf on its spine, which we estimate "
            f"at {binding.spine / INCH:.3f} in.",
        )


def warn_of_coarse_pictures(
    shop: Shop,
    file_name: str,
    pictures: Mapping[int, Sequence[PlacedPicture]],
    document: Document,
    problems: Problems,
) -> None:
    """`pictures` are by page number. They are measured in the PDF, as a theme may resize them."""
    files = _files_by_size(document)
    for number, on_page in pictures.items():
        for picture in on_page:
            # Scaling a picture down to 300 ppi rounds its sides to whole pixels.
            if min(picture.pixels) + 1 >= min(picture.pixels) * PIXELS_PER_INCH / picture.ppi:
                continue
            width, height = picture.pixels
            # A coarse picture was not scaled down, so its size tells which file it is.
            names = " or ".join(file.name for file in files[picture.pixels]) or "a picture"
            problems.warn(
                Place(document.place.file),
                f"{names} ({width}x{height} pixels) prints at {picture.ppi:.0f} ppi on page "
                f"{number} of {file_name}, and {shop.name} asks for {PIXELS_PER_INCH}. "
                "Use a larger picture, or an SVG.",
            )


def _files_by_size(document: Document) -> dict[tuple[int, int], list[Path]]:
    files = defaultdict(list)
    for file in dict.fromkeys((document.cover, document.logo, *note_pictures(document))):
        if file and file.suffix.lower() != ".svg":
            files[pixel_size(file)].append(file)
    return files
