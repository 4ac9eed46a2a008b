"""Everything that a program can be written against, as plain data."""

import argparse
import inspect
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import get_args

import cardrules as cr
import server
from cardrules.adapters.pettingzoo import env
from cardrules.cli import make_parser
from cardrules.core.messages import Wording

SUBMODULES = "cambio cambiazo camicia bots render sim testing adapters.pettingzoo"
MODULES = ["cardrules", *(f"cardrules.{name}" for name in SUBMODULES.split())]
OF_A_STATE = ("game", "players", "rules", "step")
CODES_PAGE = Path(__file__).parents[2] / "docs/reference/codes.md"


def surface():
    games = [game.name for game in cr.games()]
    return {
        "names": names(),
        "commands": commands("cardrules", make_parser()) | commands("server.py", server.parser()),
        "clauses": {each.id: {} for book in ("core", *games) for each in cr.clauses(book)},
        "codes": codes(),
        "house_rules": {game.name: house_rules(game) for game in cr.games()},
        "spaces": {game: spaces(game) for game in games},
    }


def names():
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in map(import_module, MODULES)
        for name in module.__all__
    }
    found = {}
    for name, value in public.items():
        # Camicia's Action is a union of one class, and may gain members like the others.
        if isinstance(value, UnionType) or name == "cardrules.camicia.Action":
            found[name] = {"includes": names_of(get_args(value) or [value], public, name)}
        elif inspect.isclass(value):
            found[name] = a_class(value) | {"includes": bases(value, public)}
            found |= {f"{name}.{key}": member(value, key) for key in members(value)}
        elif inspect.isfunction(value):
            found[name] = {"parameters": parameters(value)}
        else:
            found[name] = {"value": plain(value)} if isinstance(value, Enum | cr.Rules) else {}
    return found


def names_of(kinds, public, beside):
    module = beside.rpartition(".")[0]
    near = [name for name in public if name.startswith(module) and name != beside]
    return [name for name in near if public[name] in kinds]


def bases(kind, public):
    above = kind.__mro__[1:-1]
    built_in = [base.__name__ for base in above if base.__module__ == "builtins"]
    return names_of(above, public, "cardrules.") + built_in


def a_class(kind):
    if issubclass(kind, Enum):
        return {"order": list(kind.__members__)}
    found = {}
    if is_dataclass(kind):
        found["order"] = [each.name for each in fields(kind) if is_promised(kind, each.name)]
    if not issubclass(kind, cr.State) and {"__init__", "__new__"} & set(defined_in(kind)):
        found["parameters"] = parameters(kind)
    return found


def defined_in(kind):
    """List a class's attributes, but for those that it has from Python or another library."""
    ours = [base for base in kind.__mro__ if base.__module__.partition(".")[0] == "cardrules"]
    return [name for base in ours for name in (*vars(base), *inspect.get_annotations(base))]


def is_promised(kind, name):
    return name in OF_A_STATE if issubclass(kind, cr.State) else not name.startswith("_")


def members(kind):
    found = {*defined_in(kind), *getattr(kind, "__members__", ())}
    return sorted(name for name in found if is_promised(kind, name))


def member(kind, name):
    if issubclass(kind, Enum) and name in kind.__members__:
        return {"value": plain(kind[name].value)}
    value = getattr(kind, name, None)
    if inspect.isfunction(value) or inspect.ismethod(value):
        return {"parameters": parameters(value)}
    return {"attribute": True}


def parameters(function):
    return [
        {"name": each.name, "kind": each.kind.name.lower()}
        | ({} if each.default is each.empty else {"default": plain(each.default)})
        for each in inspect.signature(function).parameters.values()
        if not each.name.startswith("_")
    ]


def plain(value):
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, cr.Rules):
        return cr.to_dict(value)
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return value if isinstance(value, int | float | str | None) else repr(value)


def commands(name, parser):
    found = {name: {"parameters": []}}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                found |= commands(f"{name} {word}", subparser)
        else:
            found[name]["parameters"] += arguments(action)
    return found


def arguments(action):
    """Describe flags and positionals as parameters, so that one comparison serves for both."""
    about = {"takes": action.nargs}
    if not action.required:
        about["default"] = plain(action.default)
    if action.choices is not None:
        about["choices"] = list(map(str, action.choices))
    if not action.option_strings:
        return [{"name": action.dest, "kind": "positional_only"} | about]
    return [{"name": flag, "kind": "flag"} | about for flag in action.option_strings]


def codes():
    """List each message code that the manual does, with the names in its braces."""
    modules = " ".join(re.findall(r"\{codes\} (.*)", CODES_PAGE.read_text("utf-8"))).split()
    return {
        each.code: {name: {} for name in re.findall(r"\{(\w+)\}", each.english)}
        for module in map(import_module, modules)
        for each in vars(module).values()
        if isinstance(each, Wording)
    }


def house_rules(game):
    defaults = cr.to_dict(game.rules())
    return {rule.name: defaults[rule.name] for rule in fields(game.rules)}


def spaces(game):
    table = env(game)
    agent = table.possible_agents[0]
    return {
        "actions": int(table.action_space(agent).n),
        "observation": {
            name: {"shape": list(space.shape), "dtype": str(space.dtype)}
            for name, space in table.observation_space(agent).items()
        },
    }
