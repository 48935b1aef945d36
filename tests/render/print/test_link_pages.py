import re

import pytest

from render.print.proofs import document, outside_margins, overprinted, printed, printing
from trekwright.base.problems import Problems
from trekwright.render.print.link_pages import layout_with_links
from trekwright.render.print.paging import TooLarge
from trekwright.render.print.screen import lay_out_screen
from trekwright.render.print.theme import Theme

SCREEN = """format: 1
tables:
  meeting:
    links: yes
    rows: |
      | d4 | Meeting                |
      | 1  | A [mood][trade]        |
      | 2  | **Two [trade]s** again |
      | 3  | [meeting] twice        |
      | 4  | [hidden]               |
  mood: "| d2 | Mood |\\n| 1 | sullen |\\n| 2 | merry |"
  trade: "| d2 | Trade |\\n| 1 | tanner |\\n| 2 | tinker |"
  hidden: {print: no, rows: "| d2 | What |\\n| 1 | a key |\\n| 2 | a map |"}
screen: [[meeting, mood], [trade]]
"""


def saved(tmp_path, text):
    (file := tmp_path / "links.yaml").write_text(text)
    return str(file)


def test_a_link_is_set_apart_and_names_its_panel_only_if_that_is_another(tmp_path):
    proof = printed(saved(tmp_path, SCREEN), "screen")
    rows = ["1AMoodTrade(Panel2)", "2TwoTrade(Panel2)sagain", "3Meetingtwice", "4Hidden"]
    assert "".join(rows) in proof.texts[0]
    italic = "".join(c["text"] for c in proof.pages[0].chars if "Italic" in c["fontname"])
    assert italic == "MoodTradeTradeMeetingHidden"
    assert (proof.attempts, overprinted(proof), outside_margins(proof)) == (1, [], [])


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_each_page_that_a_link_names_is_where_its_table_starts(tmp_path, paper):
    count, text = 14, "format: 1\ntables:\n"
    for at in range(count):
        text += f"  t{at}:\n    title: T{at}x\n    links: yes\n    rows: |\n      | d12 | R |\n"
        text += f"      | 1 | From{at}to [t{(at + 5) % count}] by a long and winding road |\n"
        text += "".join(f"      | {n} | Nothing much happens here {n} |\n" for n in range(2, 13))
    texts = printed(saved(tmp_path, text), "sheet", paper=paper).texts
    starts = {t: n for n, page in enumerate(texts, 1) for t in re.findall(r"From(\d+)to", page)}
    links = [
        (int(named or number), starts[target])
        for number, page in enumerate(texts, 1)
        for target, named in re.findall(r"toT(\d+)x(?:\(p\.(\d+)\))?by", page)
    ]
    assert len(links) == count and "(p." in texts[0]
    assert all(named == true for named, true in links)


def test_numbers_that_leave_no_room_are_left_out(tmp_path):
    chosen = printing()

    def lay_out(shown, warnings: Problems):
        first = shown.screen[0].blocks[0]
        if "Panel" in first.rows[0].cells[1].text:
            raise TooLarge(first, 9, "it is full", "")
        return lay_out_screen(shown, chosen, Theme(chosen.theme), 1.0, warnings)

    book = layout_with_links(document(saved(tmp_path, SCREEN)), "Panel", lay_out).book
    assert book.pages[0].placed[0][0].shape.block.rows[0].cells[1].text.endswith("Trade___")
