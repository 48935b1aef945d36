"""A map's roads, rivers and other paths."""

import re
from collections import defaultdict

from ...base.markup import id_key
from ...base.problems import Mistake, quoted, suggestion
from ...map_files.drawn import DrawnMap
from ...map_files.text_mapper import waypoints
from ...model.maps import Inputs, Path, PathLine
from ..context import Context, separate
from ..specs import MapSpec
from ..trip import read_inputs


def build_paths(context: Context, spec: MapSpec, drawn: DrawnMap) -> list[Path]:
    inputs: dict[str, Inputs] = {}
    for label, each in spec.paths:
        inputs[id_key(label.text)] = tuple(read_inputs(context, each.given).items())
        for line in separate(each.along):
            with context.problems.at(line.place):
                if not (stops := waypoints(re.sub(r"\s", "", line.text).replace("–", "-"))):
                    raise Mistake(
                        f"{quoted(line.text)} is not a line of hexes, such as 0101-0401-0604."
                    )
                drawn.add_line(label.text, stops, line.place)
    lines: dict[str, list[PathLine]] = defaultdict(list)
    for kind, hexes, is_secret in drawn.lines:
        lines[kind].append(PathLine(hexes, is_secret))
    for label, each in spec.paths:
        if id_key(label.text) not in lines and not each.along:
            advice = suggestion(label.text, lines) if lines else "Draw one with `along`."
            context.problems.warn(label.place, f"this map has no {quoted(label.text)}. {advice}")
    return [Path(kind, tuple(own), inputs.get(kind, ())) for kind, own in lines.items()]
