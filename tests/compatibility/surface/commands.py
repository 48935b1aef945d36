"""The commands, with their arguments and options."""

import click

from trekwright.cli import main


def parameters():
    """Each command's arguments by their place, and its options by each of their spellings."""
    context = click.Context(main, **main.context_settings)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    found = {"trekwright": _by_name(main.get_params(context))}
    for name, command in commands.items():
        found[name] = _by_name(command.get_params(click.Context(command, parent=context)))
    return found


def _by_name(every):
    arguments = [each for each in every if isinstance(each, click.Argument)]
    options = [each for each in every if isinstance(each, click.Option)]
    by_place = {f"argument {place}": each for place, each in enumerate(arguments, 1)}
    return by_place | {flag: each for each in options for flag in each.opts + each.secondary_opts}


def described(parameter):
    """Only what a caller can rely on, so that a parameter may come to allow more."""
    info = parameter.to_info_dict()
    facts = {"takes a value": not info.get("is_flag", False)}
    if not parameter.required:
        facts["optional"] = True
    if parameter.multiple or parameter.nargs == -1:
        facts["repeats"] = True
    if facts["takes a value"] and info["default"] is not None:
        facts["default"] = str(info["default"])
    return facts


def notable_values(parameter):
    """Its choices, in capitals too where those are allowed, or the ends of its range."""
    kind = parameter.type.to_info_dict()
    choices = [str(choice) for choice in kind.get("choices", ())]
    capitals = [] if kind.get("case_sensitive") else [choice.upper() for choice in choices]
    ends = [str(kind[end]) for end in ("min", "max") if kind.get(end) is not None]
    return choices + capitals + ends


def accepts(parameter, value):
    try:
        parameter.type.convert(value, parameter, None)
    except click.BadParameter:
        return False
    return True
