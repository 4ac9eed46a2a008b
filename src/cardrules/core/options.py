"""House rules: the values that each may take, and their text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import ClassVar, TypeAlias, TypeVar

from cardrules.core.arguments import LARGEST, as_bool, as_int, as_member
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.hooks import HasJson
from cardrules.core.reuse import cached
from cardrules.core.text import listed, plain_dashes, quoted, short_text, unknown_setting, words


@dataclass(frozen=True)
class IntRange:
    """A whole number in a range, or ``None`` if ``optional``."""

    low: int
    high: int = LARGEST
    optional: bool = False


#: What a house rule may be: a number, a flag or a member of an enum.
Domain: TypeAlias = IntRange | type[bool] | type[StrEnum]

_T = TypeVar("_T")
_MAX_RULES_TEXT = 2_000
_LITERALS = {"true": True, "yes": True, "false": False, "no": False, "none": None}


def option(default: _T, domain: Domain) -> _T:
    """Declare a house rule."""
    return field(default=default, metadata={"domain": domain})


@dataclass(frozen=True, kw_only=True)
class Rules(HasJson):
    """The base of each game's house rules. ``str(rules)`` lists those that are not the default."""

    #: The name of the game that these rules are for.
    game: ClassVar[str]
    _relatives: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        for name, domain in domains(type(self)).items():
            object.__setattr__(self, name, as_setting(domain, getattr(self, name), name))

    def cards(self, players: int = 2) -> tuple[Card, ...]:
        """Return every card of a game for this many players, in pack order."""
        raise InvalidSetup("these are no game's rules: use cambio.Rules, or another game's")

    def __str__(self) -> str:
        changed = [rule.name for rule in fields(self) if getattr(self, rule.name) != rule.default]
        return ", ".join(f"{name}={getattr(self, name)}".lower() for name in changed)


_R = TypeVar("_R", bound=Rules)


@cached
def domains(kind: type[Rules]) -> Mapping[str, Domain]:
    """Return each house rule's name and the values that it may take."""
    return {rule.name: rule.metadata["domain"] for rule in fields(kind)}


def as_setting(domain: Domain, value: object, name: str) -> object:
    """Return ``value`` in its plain form, if it lies in ``domain``."""
    if isinstance(domain, IntRange):
        unset = value is None and domain.optional
        return None if unset else as_int(value, name, domain.low, domain.high)
    return as_member(domain, value, name) if issubclass(domain, StrEnum) else as_bool(value, name)


@cached
def _default_rules(kind: type[_R]) -> _R:
    return kind()


def as_rules(kind: type[_R], rules: object) -> _R:
    """Return ``rules`` if they are this game's; ``None`` stands for the defaults."""
    if rules is None:
        return _default_rules(kind)
    if type(rules) is not kind:
        given = (
            f"{rules.game}.Rules" if isinstance(rules, Rules) and fields(rules) else quoted(rules)
        )
        raise InvalidSetup(f"rules must be {kind.game}.Rules, not {given}")
    return rules


def read_rules(
    kind: type[_R], presets: Mapping[str, _R], text: object, base: _R | None = None
) -> _R:
    """Read a preset's name, settings such as ``lock_caller=yes``, or a preset and then settings.

    :param base: the preset that the game's name has chosen already, if any.
    """
    text = re.sub(
        r"\s*[=:]\s*", "=", plain_dashes(short_text(text, "rules", _MAX_RULES_TEXT)).lower()
    )
    typed = words(_with_names_joined(text.rstrip(". "), kind, presets))
    preset = presets.get(typed[0].replace("_", "-")) if typed else None
    if preset and base and preset != base:
        raise ParseError(f"the game's name is a preset already, so the rules cannot be {typed[0]}")
    settings: dict[str, object] = {}
    for setting in typed[1:] if preset else typed:
        name, value = _read_setting(kind, presets, setting)
        if name in settings:
            raise ParseError(f"the rule {name} is set twice")
        settings[name] = value
    return replace(preset or base or kind(), **settings)


def _with_names_joined(text: str, kind: type[Rules], presets: Iterable[str]) -> str:
    """Make one word of ``red king``, and of each other name that is written with spaces."""
    enums = (
        it for it in domains(kind).values() if isinstance(it, type) and issubclass(it, StrEnum)
    )
    names = {*domains(kind), *presets, *(value.value for it in enums for value in it)}
    for name in sorted(names, key=lambda name: (-len(name), name)):
        if (spaced := re.sub("[-_]", " ", name)) in text:
            text = re.sub(rf"(?<![\w-]){spaced}(?![\w-])", name, text)
    return text


def _read_setting(kind: type[Rules], presets: Mapping[str, Rules], text: str) -> tuple[str, object]:
    written, _, word = text.partition("=")
    name, known = written.replace("-", "_"), domains(kind)
    if written.replace("_", "-") in presets:
        raise ParseError(f"the preset {written} must stand alone, or come before any other rule")
    if written in kind._relatives:
        raise ParseError(no_fixed_rules_message(written, kind.game, presets))
    if name not in known:
        advice = f"the rulebook of {kind.game} lists its house rules"
        raise ParseError(unknown_setting("rule", written, [*known, *presets], advice))
    if not word:
        raise ParseError(f"the rule {name} needs a value: write {name}=VALUE")
    try:
        return name, as_setting(known[name], _read_value(known[name], word), name)
    except InvalidSetup as error:
        raise ParseError(str(error)) from None


def _read_value(domain: Domain, word: str) -> object:
    if isinstance(domain, type) and issubclass(domain, StrEnum):
        return word.replace("-", "_")
    return int(word) if re.fullmatch("[-+]?[0-9]+", word) else _LITERALS.get(word, word)


def no_fixed_rules_message(name: str, game: str, presets: Iterable[str]) -> str:
    """Say that a name, such as kaboo, stands for no one set of rules, and what to give instead."""
    return (
        f"{name} is of the family of {game}, and each table plays it in its own way: "
        f"start from {game} or one of its presets ({listed(presets, 'or')}), and add house rules"
    )
