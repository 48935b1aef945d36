"""Joining runs of pages into one PDF that keeps their tags, links and bookmarks.

A tagged table is two objects a cell, so they are renumbered as written and never parsed again.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from types import SimpleNamespace
from typing import Any, NamedTuple

import pydyf

from .streamed import ObjectBytes, StreamedPDF, object_bytes

# A string is matched first, so that a user's text is never taken for a number.
_NUMBERED = re.compile(rb"(?s)\((?:\\.|[^\\)])*\)|(\d+) 0 R|(/StructParents? )(\d+)")


class RunObjects(NamedTuple):
    """A run of pages, as PDF objects with numbers of their own."""

    objects: dict[int, ObjectBytes]
    roots: tuple[int, int, int]
    """The numbers of the page tree, the tag tree and the tag of the whole document."""
    pages: list[int]
    tags: bytes
    parents: list[bytes]
    """The tags of each page's content and of each link."""
    anchors: dict[str, bytes]
    bookmarks: list[SimpleNamespace]
    catalog: dict[str, bytes]
    info: dict[str, bytes]


def objects_of_run(pdf: Any, first_page: int, bookmarks: list[SimpleNamespace]) -> RunObjects:
    """The objects that WeasyPrint is about to write, without those that a Binder builds anew.

    `first_page` counts from 0.
    """

    def at(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    catalog = dict(pdf.catalog)
    tree = at(catalog.pop("StructTreeRoot"))
    whole, parents = at(tree["K"][0]), at(tree["ParentTree"])
    names = catalog.pop("Names", {}).get("Dests", {}).get("Names", [])
    rebuilt = [pdf.objects[0], pdf.pages, pdf.catalog, tree, whole, parents]
    rebuilt += [at(catalog["Metadata"])] if first_page else []
    left_out = {each.number for each in rebuilt}
    kept = [each for each in pdf.objects if each.number not in left_out]
    for each in kept:
        if first_page and isinstance(each, pydyf.Dictionary):
            _make_names_unique(each, first_page)
    return RunObjects(
        {each.number: object_bytes(each) for each in kept},
        (pdf.pages.number, tree.number, whole.number),
        pdf.pages["Kids"][::3],
        b" ".join(whole["K"]),
        [*map(_pdf_bytes, parents["Nums"][1::2])],
        {name.string: place.data for name, place in zip(names[::2], names[1::2], strict=True)},
        bookmarks,
        {key: _pdf_bytes(value) for key, value in catalog.items()},
        {key: _pdf_bytes(value) for key, value in pdf.info.items()},
    )


def _pdf_bytes(value: object) -> bytes:
    data: bytes = pydyf.Array([value]).data
    return data[1:-1]


def _make_names_unique(each: Any, first_page: int) -> None:
    """Puts the run's first page into a header cell's id or a font's name, so none repeats."""
    if "ID" in each:
        # The cells under a header hold this same object.
        each["ID"].string = f"{first_page}-{each['ID'].string}"
    for key in ("BaseFont", "FontName"):
        if key in each:
            # Some programs take two subsets of a font with one name to hold the same letters.
            tag = "".join(ascii_uppercase[first_page // 26**place % 26] for place in range(4))
            each[key] = re.sub(
                rb"^/[A-Z]{4}(?=[A-Z]{2}\+)", f"/{tag}".encode(), _pdf_bytes(each[key])
            )


class Binder:
    """Joins runs of pages into one PDF: `add` each in order, and then ask for `pdf`.

    Each run numbers its objects and tags from the start, so they are renumbered to follow the runs
    before. The page tree, tag tree, link targets and bookmarks are built once, for the whole book.
    """

    def __init__(self) -> None:
        self._pdf = pdf = StreamedPDF()
        self._parents = pydyf.Dictionary({"Nums": pydyf.Array()})
        self._tree = pydyf.Dictionary({"Type": "/StructTreeRoot"})
        self._whole = pydyf.Dictionary({"Type": "/StructElem", "S": "/Document"})
        for each in (self._parents, self._tree, self._whole):
            pdf.add_object(each)
        self._tree.update(K=self._whole.reference, ParentTree=self._parents.reference)
        self._whole.update(K=pydyf.Array(), P=self._tree.reference)
        pdf.catalog["StructTreeRoot"] = self._tree.reference
        self._anchors: dict[str, bytes] = {}
        self._bookmarks: list[SimpleNamespace] = []

    def add(self, run_objects: RunObjects) -> None:
        """Writes a run's objects. The first run also gives the book's catalog and metadata."""
        pdf, parents = self._pdf, self._parents["Nums"]
        objects = run_objects.objects
        numbers = {own: new for new, own in enumerate(objects, pdf.reserve(len(objects)))}
        roots = (pdf.pages.number, self._tree.number, self._whole.number)
        numbers.update(zip(run_objects.roots, roots, strict=True))
        first_parent = len(parents) // 2

        def moved(found: re.Match[bytes]) -> bytes:
            if found[1]:
                return b"%d 0 R" % numbers[int(found[1])]
            return b"%s%d" % (found[2], first_parent + int(found[3])) if found[2] else found[0]

        def renumbered(data: bytes) -> bytes:
            return _NUMBERED.sub(moved, data)

        pdf.put({numbers[own]: (renumbered(head), rest) for own, (head, rest) in objects.items()})
        if not pdf.pages["Count"]:
            pdf.catalog.update({key: renumbered(data) for key, data in run_objects.catalog.items()})
            pdf.info.update(run_objects.info)
        for page in run_objects.pages:
            pdf.pages["Kids"].extend([numbers[page], 0, "R"])
            pdf.pages["Count"] += 1
        self._whole["K"].append(renumbered(run_objects.tags))
        for key, tags in enumerate(run_objects.parents, first_parent):
            parents.extend([key, renumbered(tags)])
        for name, place in run_objects.anchors.items():
            self._anchors.setdefault(name, renumbered(place))
        self._bookmarks += run_objects.bookmarks

    def pdf(self) -> bytes:
        from weasyprint import Document
        from weasyprint.pdf.anchors import add_outlines

        pdf, pages = self._pdf, SimpleNamespace(pages=self._bookmarks)
        add_outlines(pdf, Document.make_bookmark_tree(pages, 0.75, transform_pages=True))
        names = _name_tree(sorted(self._anchors.items()))
        pdf.catalog["Names"] = pydyf.Dictionary({"Dests": names})
        return pdf.finish()


def _name_tree(places: Sequence[tuple[str, bytes]]) -> Any:
    pairs = [each for name, place in places for each in (pydyf.String(name), place)]
    return pydyf.Dictionary({"Names": pydyf.Array(pairs)})
