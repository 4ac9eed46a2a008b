"""The one table of games. Nothing of a game is imported until it is asked for."""

import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from cardrules.core.errors import InvalidSetup
from cardrules.core.game import Engine, Game
from cardrules.core.options import Rules, as_rules, no_one_game
from cardrules.core.text import known_name

if TYPE_CHECKING:
    from cardrules.core.bases import State
    from cardrules.kit.choosing import Bots
    from cardrules.kit.encoding import Encoding
    from cardrules.kit.menu import Buttons
    from cardrules.kit.narration import Narration
    from cardrules.kit.prompts import Prompts
    from cardrules.kit.recording import RecordFormat
    from cardrules.kit.scene import Scenery
    from cardrules.kit.storage import Storage
    from cardrules.kit.timing import Timing
    from cardrules.kit.trials import Trials

_T = TypeVar("_T")


class _Part(Generic[_T]):
    """One name in ``support/MODULE.py``, which a folder imports when it is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __set_name__(self, owner: type, module: str) -> None:
        self._module = module

    def __get__(self, folder: "Folder", owner: type) -> _T:
        if folder is None:
            return self  # Such as doctest, which asks the class.
        path = f"{folder.package}.support.{self._module}"
        try:
            part: _T = getattr(import_module(path), self._name)
        except ModuleNotFoundError as error:
            if error.name != path:
                raise
            raise InvalidSetup(f"{folder.engine.game.name} has no {self._module}") from None
        vars(folder)[self._module] = part
        return part


class Folder:
    """A game's package: its rules, and each part of its support."""

    storage: "_Part[Storage[Any, Any]]" = _Part("STORAGE")
    recording: "_Part[RecordFormat[Any, Any]]" = _Part("RECORD_FORMAT")
    sampling: "_Part[Callable[[Any, object], State]]" = _Part("sample")
    timing: "_Part[Timing[Any]]" = _Part("TIMING")
    narration: "_Part[Narration]" = _Part("narrate")
    scene: "_Part[Scenery[Any]]" = _Part("SCENERY")
    menu: "_Part[Buttons]" = _Part("buttons")
    prompts: "_Part[Prompts[Any, Any]]" = _Part("PROMPTS")
    bots: "_Part[Bots]" = _Part("BOTS")
    encoding: "_Part[Callable[[int, Any], Encoding[Any, Any]]]" = _Part("ENCODING")
    trials: "_Part[Trials[Any, Any]]" = _Part("TRIALS")

    def __init__(self, package: str) -> None:
        self.package = package

    @cached_property
    def engine(self) -> Engine[Any, Any]:
        """The game's rules."""
        engine: Engine[Any, Any] = import_module(f"{self.package}.definition").ENGINE
        return engine


GAMES = {
    "cambio": Folder("cardrules.cambio"),
    "cambiazo": Folder("cardrules.cambiazo"),
    "camicia": Folder("cardrules.camicia"),
}


class Named(NamedTuple):
    """What the name of a game stands for: the game, and a preset if the name is that of one."""

    folder: Folder
    preset: Rules | None = None

    @property
    def game(self) -> Game:
        """What a lobby knows of the game."""
        return self.folder.engine.game

    def rules(self, given: Rules | None) -> Rules | None:
        """Return the rules to play by, where others may be given beside the name."""
        if self.preset is None:
            return given
        if given is None or as_rules(self.game.rules, given) == self.preset:
            return self.preset
        raise InvalidSetup(
            f"the game's name is a preset already: to give other rules, name it {self.game.name}"
        )

    def parse_rules(self, text: str) -> Rules:
        """Read house rules, which are laid over the preset."""
        return self.game._parse_rules(text, self.preset)


def named(game: object) -> Named:
    """Look up a game, given as its name, as a preset's name or as a :class:`~cardrules.Game`."""
    name = game.name if isinstance(game, Game) else game
    if not isinstance(name, str) or name in GAMES:
        return Named(folder_of(name))
    known: dict[str, Named] = {}
    for title, folder in GAMES.items():
        about = folder.engine.game
        if name in about.rules._relatives:
            raise InvalidSetup(no_one_game(name, title, about.presets))
        known[title] = Named(folder)
        known |= {alias: Named(folder, preset) for alias, preset in about._known_as}
        if name in known:
            break
    return known[known_name("game", name, known)]


def is_a_name(text: str) -> bool:
    """Tell whether :func:`named` knows this name."""
    aliases = (alias for it in in_use_first() for alias, _ in it.engine.game._known_as)
    return text in GAMES or text in aliases


def folder_of(game: object) -> Folder:
    """Return the folder of the game that a value says it is of."""
    return GAMES[known_name("game", game, GAMES)]


def in_use_first() -> Iterator[Folder]:
    """Give every game, in an order in which a search that ends early loads no further one."""
    return iter(sorted(GAMES.values(), key=lambda folder: folder.package not in sys.modules))
