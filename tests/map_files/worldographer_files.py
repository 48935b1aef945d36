"""Worldographer files, written as the editor writes them."""

import gzip


def wxx(
    columns=4, rows=3, orientation="COLUMNS", first=(0, 0), more="", tile=lambda c, r: "1\t1\t0\t0"
):
    tiles = "".join(
        "<tilerow>\n" + "".join(f"{tile(c, r)}\t0\tZ\n" for r in range(rows)) + "</tilerow>\n"
        for c in range(columns)
    )
    return f"""<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="{orientation}" mapProjection="FLAT">
<gridandnumbering numberFirstCol="{first[0]}" numberFirstRow="{first[1]}" numberOrder="COL_ROW"/>
<terrainmap>Classic/Hills Forest Mixed\t0\tFlat Farmland\t1</terrainmap>
<tiles viewLevel="WORLD" tilesWide="{columns}" tilesHigh="{rows}">
{tiles}</tiles>{more}</map>"""


def packed(text):
    return gzip.compress(("\ufeff" + text).encode("utf-16-be", "replace"))


def centre(column, row, orientation="COLUMNS"):
    """Counting from 0, in the file's own space."""
    if orientation == "ROWS":
        return centre(row, column)[::-1]
    return 150 + 225 * column, 150 + 300 * row + 150 * (column % 2)


def feature(at, name, kind="Classic/Settlement Village", gm_only="false"):
    location = f'<location viewLevel="WORLD" x="{at[0]}" y="{at[1]}"/>'
    return (
        f'<feature type="{kind}" uuid="{name}" isGMOnly="{gm_only}">{location}'
        f"<label>{location}{name}</label></feature>"
    )


def path(points, tags="road"):
    inside = "".join(f'<p x="{x}" y="{y}"/>' for x, y in points)
    return f'<shapes><shape type="Path" tags="{tags}">{inside}</shape></shapes>'
