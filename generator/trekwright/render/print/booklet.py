"""Imposing pages on sheets that are printed on both sides and folded in half."""

import io

from pypdf import PdfReader, PdfWriter, Transformation


def imposed(pdf: bytes, title: str) -> bytes:
    """Two pages to a side, in folding order: 8 pages give 8|1, 2|7, 6|3 and 4|5."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    width, height = float(pages[0].mediabox.width), float(pages[0].mediabox.height)
    count = -(-len(pages) // 4) * 4
    booklet = PdfWriter()
    for side in range(count // 2):
        outer, inner = count - 1 - side, side
        spread = booklet.add_blank_page(2 * width, height)
        for half, number in enumerate((inner, outer) if side % 2 else (outer, inner)):
            if number < len(pages):
                page = pages[number]
                page.pop("/Annots", None)
                spread.merge_transformed_page(page, Transformation().translate(half * width))
        spread.compress_content_streams()
    booklet.add_metadata({"/Title": title})
    booklet.compress_identical_objects()
    content = io.BytesIO()
    booklet.write(content)
    return content.getvalue()
