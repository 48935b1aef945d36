import pytest

from trekwright.map_files.painted import looks_painted
from trekwright.map_files.text_mapper import looks_like_text_mapper, read_text_mapper
from trekwright.values.hexes import LAYOUTS


def read(text):
    return read_text_mapper(text, "map.txt", None)


def test_hexes_have_words_and_the_first_plain_label():
    drawn = read(
        '# 0909 forest\n0101 green "tilted" rotate(30) town “Ash Ford” 20 "other"\n0101 trees\n'
        '-0100 sea uwp="X" name="Isle"\n101.07 hill\ninclude https://example.com/a.txt\n'
    )
    assert {str(at): each.text for at, each in drawn.hexes.items()} == {
        "0101": "green town trees",
        "-0100": "sea",
        "101.07": "hill",
    }
    assert [(each.name, each.kind) for each in drawn.labels] == [("Ash Ford", "town"), ("Isle", "")]
    assert drawn.warnings == []


@pytest.mark.parametrize(
    ("written", "hexes"),
    [
        ("0005-0506", "0005 0106 0206 0306 0406 0506"),
        ("0101-0404", "0101 0201 0302 0303 0403 0404"),
        ("0101--0101", "0101 0001 -0101"),
        ("99.01-101.01", "9901 100.01 101.01"),
    ],
)
def test_a_path_takes_text_mappers_steps(written, hexes):
    (line,) = read(f'{written} Road "The Way" left 20%').lines
    assert (line.kind, " ".join(map(str, line.hexes))) == ("road", hexes)


def test_lines_and_levels_that_are_left_out_get_a_warning():
    drawn = read("0101 a\n102 b\n010101 c\n")
    assert [place.line for place, _ in drawn.warnings] == [2, 3]
    assert [each.text for each in drawn.hexes.values()] == ["a"]


def test_a_note_holds_a_map_in_a_code_block():
    drawn = read("# Vale\n1066 was wet\n```text-mapper\noption horizontal\n0101 a\n```\n")
    assert (drawn.layout, [each.place.line for each in drawn.hexes.values()]) == (
        LAYOUTS["rows"],
        [5],
    )


def test_numbered_lists_are_not_maps():
    assert looks_like_text_mapper("0101 a\n0102 a\n0201 b\n0202 b\n0101-0202 road")
    assert not looks_like_text_mapper("\n".join(f"{n:04} A sword" for n in range(1, 400)))
    assert not looks_like_text_mapper("1066 War\n1215 Law\n1348 Plague\n1666 Fire")
    assert looks_painted("f f g\nf g g\ng g ~")
    assert not looks_painted("a big wolf\nan old bear\ntwo red deer")
