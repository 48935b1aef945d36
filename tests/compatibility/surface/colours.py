"""The colours that a PDF paints with."""

import io
import re

import pypdf

_SETS_COLOUR = re.compile(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)\b")


def colours_in(pdf):
    """Each as `#rrggbb`. Every stream is read, since drawings and fills have their own."""
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    streams = (each.get_data() for each in objects if isinstance(each, pypdf.generic.StreamObject))
    return {
        "#" + bytes(round(float(part) * 255) for part in parts).hex()
        for stream in streams
        for parts in _SETS_COLOUR.findall(stream)
    }
