"""Rewriting one of WeasyPrint's PDFs for a press: flattened, with no tags, links or bookmarks."""

import io
from typing import Any

import pypdfium2
from PIL import Image, ImageChops
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject, RectangleObject, StreamObject

from .inks import content_in_cmyk, picture_in_cmyk
from .opaque import OpaquePage, PlacedPicture
from .patches import Patch, patches
from .pdf_objects import dictionary, stream
from .pdf_x import declare_pdf_x, with_identifier, without_opentype

_BOXES = ("/MediaBox", "/BleedBox", "/TrimBox")


def prepared(
    pdf: bytes, page_count: int, title: str, as_pdf_x: bool
) -> tuple[bytes, dict[int, list[PlacedPicture]]]:
    """The PDF with blank pages up to `page_count`, and the pictures on each page by its number."""
    sources: Any = PdfReader(io.BytesIO(pdf)).pages
    drawn = pypdfium2.PdfDocument(pdf)
    writer, pictures = _PressWriter(as_pdf_x), {}
    for at, source in enumerate(sources):
        opaque = OpaquePage()
        opaque.read(source["/Contents"].get_data(), source["/Resources"])
        pictures[at + 1] = opaque.pictures
        laid_over = [] if opaque.is_whole else [*patches(drawn[at], _drawn(source, opaque))]
        writer.add_page(source, opaque, laid_over)
    while len(writer.pdf.pages) < page_count:
        writer.add_blank_page()
    writer.pdf.add_metadata({"/Title": title, "/Creator": "trekwright"})
    if not as_pdf_x:
        return writer.content(), pictures
    declare_pdf_x(writer.pdf)
    return with_identifier(writer.content()), pictures


def _drawn(source: PageObject, opaque: OpaquePage) -> pypdfium2.PdfPage:
    writer = _PressWriter(in_cmyk=False)
    writer.add_page(source, opaque, [])
    return pypdfium2.PdfDocument(writer.content())[0]


class _PressWriter:
    def __init__(self, in_cmyk: bool) -> None:
        self.pdf = PdfWriter()
        self._in_cmyk = in_cmyk
        self._images: dict[int, Any] = {}
        """By their numbers in the source, so that one which is on many pages is stored once."""

    def add_page(self, source: Any, opaque: OpaquePage, laid_over: list[Patch]) -> None:
        page = self._new_page([source[box] for box in _BOXES])
        images = {name: self._copied(image) for name, image in opaque.images.items()}
        lines = [b"q", *opaque.lines, b"Q"]
        for at, (image, left, bottom, width, height) in enumerate(laid_over):
            # A patch may hold small text, and must match the colours around it.
            images[f"/patch{at}"] = self._added(image, has_rich_black=False)
            lines.append(b"q %f 0 0 %f %f %f cm /patch%d Do Q" % (width, height, left, bottom, at))
        content, fonts = b"\n".join(lines), source["/Resources"]["/Font"]
        if self._in_cmyk:
            content = content_in_cmyk(content)
            without_opentype(fonts)
        resources = {"/Font": fonts.clone(self.pdf), "/XObject": dictionary(images)}
        page[NameObject("/Resources")] = dictionary(resources)
        page[NameObject("/Contents")] = self.pdf._add_object(stream(content, {}))

    def add_blank_page(self) -> None:
        """Its bleed is that of the page before, mirrored."""
        last = self.pdf.pages[-1]
        width = last.trimbox.left + last.trimbox.right
        boxes = (last.mediabox, last.bleedbox, last.trimbox)
        self._new_page([(width - b.right, b.bottom, width - b.left, b.top) for b in boxes])

    def content(self) -> bytes:
        file = io.BytesIO()
        self.pdf.write(file)
        return file.getvalue()

    def _new_page(self, boxes: list[Any]) -> PageObject:
        page = self.pdf.add_blank_page(1, 1)
        for name, box in zip(_BOXES, boxes, strict=True):
            page[NameObject(name)] = RectangleObject(tuple(box))
        return page

    def _copied(self, image: Any) -> Any:
        number = image.indirect_reference.idnum
        if number not in self._images:
            if self._in_cmyk and image["/ColorSpace"] != "/DeviceGray":
                self._images[number] = self._added(_decoded(image), has_rich_black=True)
            else:
                self._images[number] = image.clone(self.pdf).indirect_reference
        return self._images[number]

    def _added(self, picture: Image.Image, has_rich_black: bool) -> Any:
        """It is not a JPEG, whose errors could pass the ink limit."""
        picture = picture_in_cmyk(picture, has_rich_black) if self._in_cmyk else picture
        keys = {
            "/Type": "/XObject",
            "/Subtype": "/Image",
            "/Width": picture.width,
            "/Height": picture.height,
            "/ColorSpace": f"/Device{picture.mode}",
            "/BitsPerComponent": 8,
        }
        return self.pdf._add_object(stream(picture.tobytes(), keys))


def _decoded(image: Any) -> Image.Image:
    """WeasyPrint stores a JPEG, or the data of a PNG. pypdf would decode that in pure Python."""
    stored = StreamObject.get_data(image)
    if image["/Filter"] == "/DCTDecode":
        jpeg = Image.open(io.BytesIO(stored))
        # Pillow takes all CMYK to be stored inverted, and the PDF says whether it is.
        return ImageChops.invert(jpeg) if jpeg.mode == "CMYK" and "/Decode" not in image else jpeg
    return Image.frombytes("RGB", (image["/Width"], image["/Height"]), stored, "zip", "RGB")
