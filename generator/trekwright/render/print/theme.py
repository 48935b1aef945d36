"""A theme: a stylesheet over ours, and templates that take the place of ours."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path, PurePath
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from ...base.assets import TEMPLATES
from ...base.direction import direction_of_text
from ...base.markup import plain
from ...base.problems import Mistake, Place, quoted, suggestion
from ..drawing import Palette, hundredths, icon_svg, pips_url
from ..html_text import inline_html
from . import views
from .fitting import SMALLEST
from .pictures import picture_url
from .shapes.columns import MOST_PIPS, PIP, drawn_as_pips
from .shapes.figures import figure
from .views import BookView, DocumentView

_OURS = TEMPLATES / "print"
_SHIPPED = TEMPLATES / "themes"
_SETTING = re.compile(r"--([a-z-]+)\s*:\s*([^;}]+)")
_VIEW_FIELDS = {
    view: frozenset(view._fields) for view in vars(views).values() if hasattr(view, "_fields")
}


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        # A path's own methods read and write any file.
        return not isinstance(obj, PurePath) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # The fields of views are what templates are meant to read, and the checks are slow.
        if attribute in _VIEW_FIELDS.get(type(obj), ()):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)


class _Unguarded(jinja2.Environment):
    """For when every template is ours. `a.b` is then only ever an attribute, which is quicker."""

    getattr = staticmethod(getattr)  # type: ignore[assignment]


def shipped_themes() -> list[str]:
    return ["default", *sorted(folder.name for folder in _SHIPPED.iterdir())]


class Theme:
    """A shipped theme, by its name, or a user's folder. Its templates run in Jinja's sandbox."""

    def __init__(self, name: str | Path) -> None:
        self.folder = _theme_folder(name)
        self.stylesheets = [_OURS / "style.css"]
        own = self.folder / "theme.css"
        self.stylesheets += [own] if self.folder != _OURS and own.is_file() else []
        settings: dict[str, str] = {}
        for file in self.stylesheets:
            settings |= _SETTING.findall(re.sub(r"(?s)/\*.*?\*/", "", _read(file)))
        self.text_size = _text_size(settings["text-size"], own)
        colours = (settings[name] for name in ("ink", "rolled", "heading", "hex"))
        ink, line, accent, fill = (re.sub(r"[^\w#(),.% -]", "", c).strip() for c in colours)
        colours_maps = settings["map-colours"].strip() != "none"
        self.palette = Palette(ink, line, accent, fill, "Trek Sans", colours_maps)
        self._environment = (_Sandbox if self.has_templates else _Unguarded)(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        remembered = lru_cache(maxsize=2**13, typed=True)
        self._environment.filters |= {
            "text": remembered(inline_html),
            "plain": plain,
            "direction": direction_of_text,
            "figure": remembered(figure),
            "pt": remembered(lambda length: Markup(f"{hundredths(length)}pt")),
            "url": picture_url,
            "icon": lambda cell, side: icon_svg(cell.icon, plain(cell.text), side, line),
        }
        self._environment.globals["pips"] = [
            (count, round(count * PIP, 2), pips_url(count, accent))
            for count in range(1, MOST_PIPS + 1)
        ]
        self._environment.tests["pips"] = lambda cell: drawn_as_pips(cell.pips)

    @cached_property
    def own_files(self) -> list[Path]:
        """The stylesheets and templates of a user's theme."""
        found = (file for kind in ("css", "html") for file in self.folder.rglob(f"*.{kind}"))
        return [] if self.folder.is_relative_to(TEMPLATES) else sorted(found)

    @property
    def has_templates(self) -> bool:
        return any(file.suffix == ".html" for file in self.own_files)

    def lines(self) -> Iterator[tuple[Place, str]]:
        """Those of a user's own files, without their CSS comments."""
        for file in self.own_files:
            text = re.sub(r"(?s)/\*.*?\*/", lambda found: "\n" * found[0].count("\n"), _read(file))
            yield from ((Place(str(file), at), line) for at, line in enumerate(text.split("\n"), 1))

    def blamed_for(self, message: str) -> Place | None:
        """The line of a user's theme that has the property or the file which a message names."""
        named = re.search(r"`([\w-]+)\s*:|([^/\s'\"]+\.\w{3,5})\b(?=['\":])", message)
        word = named and (named[1] or named[2])
        whole = rf"(?<![\w-]){re.escape(word)}(?![\w-])" if word else ""
        return next((at for at, line in self.lines() if word and re.search(whole, line)), None)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        for folder in (self.folder, _OURS):
            file = folder / name
            if file.is_file() and file.resolve().is_relative_to(folder.resolve()):
                return _read(file), str(file), None
        return None

    def render(self, template: str, book: BookView, document: DocumentView) -> str:
        ours, *own = self.stylesheets
        mirrored = [_OURS / "right-to-left.css"] if document.direction == "rtl" else []
        try:
            return self._environment.get_template(template).render(
                stylesheets=[ours, *mirrored, *own],
                book=book,
                document=document,
                words=document.words,
            )
        except Exception as error:
            # A user's template can fail in any way that Python can. Ours are not meant to.
            place = self._place_in_theme(error)
            if not place or isinstance(error, Mistake):
                raise
            raise Mistake(f"this template failed: {error}", place) from error

    def _place_in_theme(self, error: Exception) -> Place | None:
        """The innermost line of a user's template that the error passed through, if any."""
        found, frame = None, error.__traceback__
        while frame:
            file = Path(frame.tb_frame.f_code.co_filename)
            if file.is_relative_to(self.folder) and not file.is_relative_to(TEMPLATES):
                found = Place(str(file), frame.tb_lineno)
            frame = frame.tb_next
        return found


def _theme_folder(name: str | Path) -> Path:
    if name in shipped_themes():
        return _OURS if name == "default" else _SHIPPED / name
    folder = Path(name)
    if not folder.is_dir():
        advice = suggestion(str(name), shipped_themes())
        raise Mistake(f"{quoted(name)} is not a theme or a folder. {advice}", Place(""))
    known = ["theme.css", *sorted(file.name for file in _OURS.glob("*.html"))]
    if not any((folder / file).is_file() for file in known):
        advice = suggestion("", known)
        raise Mistake(f"this folder has no file of a theme. {advice}", Place(str(folder)))
    return folder.resolve()


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise Mistake("this file is not UTF-8 text. Save it as UTF-8.", Place(str(file))) from error


def _text_size(setting: str, file: Path) -> float:
    size = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)pt", setting.strip())
    if not size or not SMALLEST <= float(size[1]) <= 48:
        raise Mistake("--text-size takes a size from 7pt to 48pt.", Place(str(file)))
    return float(size[1])
