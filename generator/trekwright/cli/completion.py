"""Shell completion. Give an argument or option one of these as its `shell_complete`."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

import click
from click.shell_completion import (
    BashComplete,
    CompletionItem,
    add_completion_class,
    split_arg_string,
)

from ..base.assets import bundled_examples, bundled_rulesets
from ..base.markup import id_key, plain
from ..base.problems import Mistake, Problems, TrekwrightError
from ..loading.load import load_ruleset
from ..model.ruleset import Ruleset
from ..model.variables import Input, Option
from ..values.kinds import Text
from ..values.showing import show_exact
from .terminal import harmless


def complete_ruleset(
    context: click.Context, _: click.Parameter, typed: str
) -> list[CompletionItem]:
    """The bundled names, and the files and folders."""
    names = starting_with([*bundled_rulesets(), *bundled_examples()], typed)
    if not names:
        # The shell's own completion of files knows about ~, quotes and folders.
        return [CompletionItem(typed, type="file")]
    here = starting_with(sorted(file.name for file in Path().iterdir()), typed)
    files = [f"{name}/" if Path(name).is_dir() else name for name in here if name[0] != "."]
    return [CompletionItem(harmless(name)) for name in [*names, *files] if "\n" not in name]


def complete_given(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    """INPUT=VALUE, from the command's `ruleset` argument or the first of its `rulesets`."""
    if not (ruleset := typed_ruleset(context)):
        return []
    name, equals, value = typed.partition("=")
    if not equals:
        ids = starting_with((each.id for each in ruleset.inputs.values()), name)
        return [CompletionItem(f"{harmless(each)}=") for each in ids]
    known = ruleset.inputs.get(id_key(name))
    values = (harmless(_as_typed(known, option)) for option in known.options) if known else ()
    return [CompletionItem(f"{name}={each}") for each in starting_with(values, value)]


def _as_typed(known: Input, option: Option) -> str:
    """The label, unless the input would not take that for this value."""
    label = plain(option.label)
    with contextlib.suppress(Mistake):
        if known.accept(Text(label)) == option.value:
            return label
    return show_exact(option.value)


def typed_ruleset(context: click.Context) -> Ruleset | None:
    """Whatever is sound in it. Pressing Tab is no time for messages."""
    # While an option still lacks its value, click leaves the arguments unassigned.
    named = [context.params.get("ruleset"), *(context.params.get("rulesets") or ()), *context.args]
    source = next((each for each in named if isinstance(each, str)), None)
    try:
        return load_ruleset(os.path.expanduser(source), Problems()) if source else None  # noqa: PTH111
    except (TrekwrightError, Mistake, OSError):
        return None


def starting_with(words: Iterable[str], typed: str) -> list[str]:
    return [word for word in words if word.casefold().startswith(typed.casefold())]


@add_completion_class
class _Bash(BashComplete):
    """click's own script splits words at `=` and does not quote what it inserts."""

    source_template = """\
%(complete_func)s() {
    local type value
    COMPREPLY=()
    while IFS=, read -r type value; do
        if [[ $type == plain ]]; then
            COMPREPLY+=("$value")
            [[ $value == *[=/] ]] && compopt -o nospace
        elif [[ $type == file || $type == dir ]]; then
            compopt -o default
        fi
    done < <(env COMP_LINE="${COMP_LINE:0:COMP_POINT}" COMP_WORD="$2" \\
        %(complete_var)s=bash_complete "$1")
    return 0
}
complete -F %(complete_func)s %(prog_name)s
"""

    def get_completion_args(self) -> tuple[list[str], str]:
        # The mark keeps an empty last word, and finishes a backslash that was just typed.
        *words, last = split_arg_string(os.environ.get("COMP_LINE", "") + "x")
        return words[1:], last[:-1]

    def format_completion(self, item: CompletionItem) -> str:
        """Bash replaces only what follows the last `=` or the opening quote."""
        line, word = os.environ.get("COMP_LINE", ""), os.environ.get("COMP_WORD", "")
        before = split_arg_string(line.removesuffix(word) + "x")[-1][:-1]
        if before.startswith("--"):
            # click has taken `--option=` off already.
            before = before.partition("=")[2]
        rest = str(item.value)[len(before) :]
        quote = line.removesuffix(word)[-1:]
        if quote == "'":
            rest = rest.replace("'", r"'\''")
        elif quote == '"':
            rest = re.sub(r'(["$`\\])', r"\\\1", rest).replace("!", '"\\!"')
        else:
            rest = re.sub(r"([^\w=/.,:+%@-])", r"\\\1", rest)
        return f"{item.type},{rest}"
