"""Foundry's HTML, with its roll buttons and links, as inline Markdown."""

import re
from html.parser import HTMLParser
from itertools import groupby

from ...base.markup import Span, literal, plain
from ...values.dice import DICE_IN_TEXT
from .links import link_to

StyledText = list[Span]

_BREAKS = re.compile(r"p|br|div|li|tr|hr|h[1-6]|blockquote|section|d[td]")
_COMMAND = re.compile(
    r"(?:\[\[(?:/(?P<verb>\w{1,20}) ?)?(?P<roll>(?:[^\[\]]|\[[^\[\]]{0,99}\]){1,200})\]\]"
    r"|[@&](?P<kind>[A-Z]\w{0,30})\[(?P<link>[^\[\]]{1,300})\])(?:\{(?P<label>[^{}]{0,300})\})?"
)
_ROLLS = (None, "r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr")
_DIGIT_DICE = {"1d6*100+1d6*10+1d6": "d666", "1d6*10+1d6": "d66", "1d8*10+1d8": "d88"}
_UNSEEN = re.compile("[\u2060\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


def written_dice(formula: str) -> str:
    """A Foundry formula as people write it: `1d6*10 + 1d6 # sky` is `d66`."""
    bare = re.sub(r"\[[^\[\]]*\]|#.*|\s", "", formula).lower()
    unbracketed = re.sub(r"\((1?d[68]\*10+)\)", r"\1", bare)
    return _DIGIT_DICE.get(re.sub(r"(?<!\d)d", "1d", unbracketed), bare)


def _command_as_words(command: re.Match[str]) -> str:
    label = command["label"]
    if command["link"]:
        uuid = f"{command['kind']}.{command['link']}".removeprefix("UUID.")
        return link_to(uuid, label or command["link"].rpartition(".")[2])
    rolled = written_dice(command["roll"]) if command["verb"] in _ROLLS else command["roll"]
    if not label or DICE_IN_TEXT.search(label):
        return label or rolled
    return f"{label} ({rolled})"


def without_commands(text: str) -> str:
    """The text with roll buttons and links as words: `[[/r 1d6]]{Wolves}` is `Wolves (1d6)`."""
    # Our own exports put an unseen character in what only looks like a command.
    return _UNSEEN.sub("", _COMMAND.sub(_command_as_words, text))


class _ParagraphParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[StyledText] = [[]]
        self._open = dict.fromkeys(("strong", "b", "em", "i", "script", "style"), 0)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, -1)

    def _tag(self, tag: str, step: int) -> None:
        if tag in self._open:
            self._open[tag] = max(0, self._open[tag] + step)
        elif _BREAKS.fullmatch(tag):
            self.paragraphs.append([])
        elif tag in ("td", "th"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        strong, b, em, i, script, style = self._open.values()
        if not (script or style):
            self.paragraphs[-1].append(Span(data, strong + b > 0, em + i > 0))


def paragraphs(html: str) -> list[StyledText]:
    reader = _ParagraphParser()
    # The parser gives up on the marked sections that Word pastes.
    reader.feed(re.sub(r"<!\[[^<>]*>?", "", html))
    reader.close()
    joined = (
        [
            Span(without_commands("".join(span.text for span in run)), *look)
            for look, run in groupby(paragraph, lambda span: (span.bold, span.italic))
        ]
        for paragraph in reader.paragraphs
    )
    return [each for each in joined if any(span.text.strip() for span in each)]


def without_html(html: str) -> str:
    """The words of HTML, on one line."""
    if not re.search("[<&]", html):
        return html
    return " ".join(" ".join("".join(x.text for x in each) for each in paragraphs(html)).split())


def escaped_text(words: str) -> str:
    """The words as Markdown, with backslashes only if needed, so that 1d6*5 stays as it is."""
    line = " ".join(words.split())
    return line if plain(line) == line else literal(line)


def as_markdown(paragraph: StyledText) -> str:
    words = " ".join("".join(span.text for span in paragraph).split())
    for written in (str, literal):
        pieces = []
        for span in paragraph:
            core = span.text.strip()
            stars = "*" * (2 * span.bold + span.italic) if core else ""
            pieces.append(span.text.replace(core, f"{stars}{written(core)}{stars}", 1))
        if plain(text := " ".join("".join(pieces).split())) == words:
            return text
    # Markdown cannot say every emphasis, and the words matter more.
    return escaped_text(words)
