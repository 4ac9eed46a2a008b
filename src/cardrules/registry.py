"""The one table of games. Nothing of a game is imported until it is asked for."""

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from cardrules.core.errors import InvalidSetup
from cardrules.core.game import Engine, Game
from cardrules.core.options import Rules, as_rules, no_fixed_rules_message
from cardrules.core.text import known_name

if TYPE_CHECKING:
    from collections.abc import Callable

    from cardrules.contracts.bots import Bots
    from cardrules.contracts.display import Display
    from cardrules.contracts.encoding import Encoding
    from cardrules.contracts.record import RecordFormat
    from cardrules.contracts.storage import Storage
    from cardrules.contracts.testing import Testing
    from cardrules.contracts.timing import Timing

_T = TypeVar("_T")


class _Support(Generic[_T]):
    """What a game supplies to a feature: ``TIMING`` in its ``support/timing.py``, and so on.

    A game without that module gets the ``DEFAULT`` of the contract, if there is one.
    """

    def __set_name__(self, owner: type, feature: str) -> None:
        self._feature = feature

    def __get__(self, package: "GamePackage", owner: type) -> _T:
        if package is None:
            return self  # Such as doctest, which asks the class.
        module = f"{package.module}.support.{self._feature}"
        try:
            supplied: _T = getattr(import_module(module), self._feature.upper())
        except ModuleNotFoundError as error:
            if not module.startswith(str(error.name)):
                raise
            supplied = self._default(package)
        vars(package)[self._feature] = supplied
        return supplied

    def _default(self, package: "GamePackage") -> Any:
        contract = import_module(f"cardrules.contracts.{self._feature}")
        if not hasattr(contract, "DEFAULT"):
            raise InvalidSetup(f"{package.engine.game.name} has no {self._feature}") from None
        return contract.DEFAULT


class GamePackage:
    """A game's rules, and what it supplies to each feature.

    Those that are given as keywords are not looked for, so a small game can be one module.
    """

    storage: "_Support[Storage[Any, Any]]" = _Support()
    record: "_Support[RecordFormat[Any, Any]]" = _Support()
    display: "_Support[Display[Any]]" = _Support()
    timing: "_Support[Timing[Any]]" = _Support()
    encoding: "_Support[Callable[[int, Any], Encoding[Any, Any]]]" = _Support()
    bots: "_Support[Bots]" = _Support()
    testing: "_Support[Testing[Any]]" = _Support()

    def __init__(self, module: str, **supplied: object) -> None:
        self.module = module
        vars(self).update(supplied)

    @cached_property
    def engine(self) -> Engine[Any, Any]:
        """The game's rules."""
        engine: Engine[Any, Any] = import_module(f"{self.module}.definition").ENGINE
        return engine


GAMES = {
    "cambio": GamePackage("cardrules.cambio"),
    "cambiazo": GamePackage("cardrules.cambiazo"),
    "camicia": GamePackage("cardrules.camicia"),
}


class GameName(NamedTuple):
    """What the name of a game stands for: the game, and a preset if the name is that of one."""

    package: GamePackage
    preset: Rules | None = None

    @property
    def game(self) -> Game:
        """What a lobby knows of the game."""
        return self.package.engine.game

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


def game_names() -> dict[str, GameName]:
    """Return every name by which a game is known. This loads them all."""
    names: dict[str, GameName] = {}
    for name, package in GAMES.items():
        game = package.engine.game
        names |= dict.fromkeys((name, *game._other_names), GameName(package))
        names |= {alias: GameName(package, it) for alias, it in game._known_as}
    return names


def resolve_game(game: object) -> GameName:
    """Look up a game, given as any of its names, a preset's name or a :class:`~cardrules.Game`.

    The words of a name may be parted by spaces or by hyphens.
    """
    name = game.name if isinstance(game, Game) else game
    if not isinstance(name, str) or name in GAMES:
        return GameName(package_of(name))
    for family in (package.engine.game for package in GAMES.values()):
        if name in family.rules._relatives:
            raise InvalidSetup(no_fixed_rules_message(name, family.name, family.presets))
    names = game_names()
    return names[known_name("game", name.replace(" ", "-"), names)]


def package_of(game: object) -> GamePackage:
    """Return the package of the game that a value says it is of."""
    if type(game) is str and game in GAMES:
        return GAMES[game]
    return GAMES[known_name("game", game, GAMES)]
