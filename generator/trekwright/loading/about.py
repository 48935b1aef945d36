"""What a ruleset says about itself: its title, credits, language and Foundry details."""

import re

from ..base.markup import as_words, id_key
from ..base.problems import Problems, quoted, suggestion
from ..base.scalar import Scalar
from ..base.words import ENGLISH
from ..document.publishing import Publishing
from ..model.ruleset import About
from .context import line_of
from .pictures import named_picture
from .specs import FoundrySpec, RulesetSpec


def read_about(name: str, spec: RulesetSpec, problems: Problems) -> About:
    return About(
        title=line_of(spec.title) or as_words(name.replace("-", " ")),
        subtitle=line_of(spec.subtitle),
        credit=line_of(spec.credit),
        licence=line_of(spec.licence),
        language=_language(spec.language, problems),
        cover=named_picture(spec.cover, problems),
        logo=named_picture(spec.logo, problems),
        publishing=_publishing(spec.foundry, problems),
    )


def _language(source: Scalar | None, problems: Problems) -> str:
    tag = line_of(source).replace("_", "-") or "en"
    if source and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
        problems.warn(
            source.place,
            f"{quoted(tag)} is not a language code such as en, de or pt-BR, "
            "so screen readers cannot use it.",
        )
        return "und"
    return tag


def read_words(spec: RulesetSpec, problems: Problems) -> dict[str, str]:
    words = dict(ENGLISH)
    for label, text in spec.words:
        if id_key(label.text) in words:
            words[id_key(label.text)] = line_of(text)
        else:
            advice = suggestion(label.text, ENGLISH)
            problems.add(label.place, f"{quoted(label.text)} is not a word that we print. {advice}")
    return words


def _publishing(spec: FoundrySpec | None, problems: Problems) -> Publishing:
    if not spec:
        return Publishing()
    forms = (
        (spec.id, r"[a-z0-9]+(-[a-z0-9]+)*", "an id of lower-case letters, digits and hyphens"),
        (spec.version, r"[0-9]+(\.[0-9]+)*", "a version such as 1.2.0"),
        *(
            (address, r"https?://\S+", "a web address")
            for address in (spec.url, spec.manifest, spec.download)
        ),
    )
    for value, form, wanted in forms:
        if value and not re.fullmatch(form, line_of(value)):
            problems.add(value.place, f"{quoted(value.text)} is not {wanted}.")
    return Publishing(
        id=line_of(spec.id),
        version=line_of(spec.version) or Publishing().version,
        authors=tuple(map(line_of, spec.authors or ())),
        url=line_of(spec.url),
        manifest=line_of(spec.manifest),
        download=line_of(spec.download),
    )
