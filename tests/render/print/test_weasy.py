from trekwright.base.assets import TEMPLATES
from trekwright.render.job import read_paper
from trekwright.render.print.pdf.weasy import PdfMaker, RunHtml
from trekwright.render.print.resources import Resources
from trekwright.render.print_options import Printing


def test_a_wider_paragraph_never_has_more_lines():
    text = "In <strong>rain</strong> a bare flame goes out at once, and in snow or a gale it goes"
    text += " out on a roll of 1 to 3. <strong>Lanterns</strong> burn on."
    html = f'<link rel="stylesheet" href="{(TEMPLATES / "print/style.css").as_uri()}">'
    html += "<style>@page { size: 400pt 9000pt } p { font-size: 9pt }</style>"
    html += "".join(f'<p id="p{at}" style="width: {at}pt">{text}</p>' for at in range(140, 180))
    run = RunHtml(html, Printing(read_paper("a4")).reference(), 0, frozenset())
    heights = [*map(round, PdfMaker(Resources([TEMPLATES])).print(run).heights.values())]
    assert len(heights) == 40
    assert heights == sorted(heights, reverse=True)
