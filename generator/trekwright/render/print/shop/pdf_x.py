"""What PDF/X-1a:2001 asks of a file, besides flat CMYK pages.

WeasyPrint's own variant is the edition of 2003, and only labels a file: its colours stay RGB.
"""

import hashlib
import io
from typing import Any

from fontTools.ttLib import TTFont
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, NameObject, TextStringObject

from .pdf_objects import dictionary

_DATE = "D:20000101000000Z"
"""The standard wants dates, and the same input must give the same bytes."""


def declare_pdf_x(pdf: PdfWriter) -> None:
    pdf.pdf_header = "%PDF-1.3"
    pdf.add_metadata(
        {
            "/GTS_PDFXVersion": "PDF/X-1:2001",
            "/GTS_PDFXConformance": "PDF/X-1a:2001",
            "/CreationDate": _DATE,
            "/ModDate": _DATE,
        }
    )
    # `add_metadata` would make it a string.
    info: Any = pdf._info
    info[NameObject("/Trapped")] = NameObject("/False")
    # A printing condition that is in the ICC's registry needs no embedded profile.
    intent = {
        "/Type": "/OutputIntent",
        "/S": "/GTS_PDFX",
        "/OutputConditionIdentifier": TextStringObject("CGATS21-2-CRPC1"),
        "/RegistryName": TextStringObject("http://www.color.org"),
    }
    pdf.root_object[NameObject("/OutputIntents")] = ArrayObject([dictionary(intent)])


def with_identifier(pdf: bytes) -> bytes:
    """pypdf's own would differ each time."""
    body, trailer, keys = pdf.rpartition(b"trailer\n<<\n")
    identifier = hashlib.sha256(body).hexdigest()[:32].encode()
    return b"%b%b/ID [<%b> <%b>]\n%b" % (body, trailer, identifier, identifier, keys)


def without_opentype(fonts: Any) -> None:
    """PDF 1.3 knows no OpenType fonts, but takes the outlines that are inside one."""
    for font in fonts.values():
        for descendant in font.get_object().get("/DescendantFonts", []):
            descriptor = descendant.get_object()["/FontDescriptor"]
            if "/FontFile3" in descriptor and descriptor["/FontFile3"]["/Subtype"] == "/OpenType":
                file = descriptor["/FontFile3"]
                file.set_data(TTFont(io.BytesIO(file.get_data())).getTableData("CFF "))
                file[NameObject("/Subtype")] = NameObject("/CIDFontType0C")
