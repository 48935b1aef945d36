"""Forms to write on."""

from ..document import document as doc
from ..model.pages import BlankMap, BlankTable
from .marks import Marks


def blank_map(marks: Marks, form: BlankMap) -> doc.HexMap:
    return doc.HexMap(
        id=form.id,
        title=form.title,
        place=form.place,
        note=form.note,
        rulings=marks.of(form.rulings),
        columns=form.columns,
        rows=form.rows,
        boxes=form.boxes,
    )


def blank_table(marks: Marks, form: BlankTable) -> doc.Table:
    named = any(form.names)
    columns = [doc.Column(header, "text") for header in form.headers]
    if named:
        columns[0] = doc.Column(form.headers[0], "dice" if form.rolled else "name")
    blanks = (doc.Cell(""),) * (len(columns) - 1)
    return doc.Table(
        id=form.id,
        title=form.title,
        place=form.place,
        note=form.note,
        rulings=marks.of(form.rulings),
        columns=tuple(columns),
        rows=tuple(
            doc.Row((doc.Cell(name), *blanks), starts_group=form.repeat > 1 and at == 0)
            for _ in range(form.repeat)
            for at, name in enumerate(form.names)
        ),
        name_columns=int(named),
        to_write_on=True,
    )
