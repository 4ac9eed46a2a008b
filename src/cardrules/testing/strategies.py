"""Hypothesis strategies for rules, games, states, views and actions."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import cast

from hypothesis import strategies as st

import cardrules as cr
from cardrules import camicia
from cardrules.api import engine_named
from cardrules.core.arguments import as_bool, as_int
from cardrules.core.options import Domain, IntRange, as_rules, domains
from cardrules.core.text import quoted
from cardrules.registry import resolve_game
from cardrules.testing.invariants import candidates
from cardrules.testing.playthrough import Playthrough, play_out

# Chance as good as never deals a game without end. Riccardo Zanotto found this one in 2017.
_ENDLESS_DEAL = "00302020303100000310/00100200002000000010"
SEEDS = st.integers(0, 2**32)

_NEAR_THE_LOWEST, _SMALL_TABLES = 20, 3


def house_rules(game: str | cr.Game, *, players: int | None = None) -> st.SearchStrategy[cr.Rules]:
    """Draw house rules with which ``game`` can be played, by ``players`` if that is given.

    They shrink towards the defaults. A preset's name gives that preset alone.
    """
    found = resolve_game(game)
    known = found.game
    counts = _player_counts(known, players)
    if found.preset:
        found.preset.cards(counts[0])
        return st.just(found.preset)
    settings = {name: _values(domain) for name, domain in domains(known.rules).items()}
    return (
        st.fixed_dictionaries({}, optional=settings)
        .map(lambda chosen: known.rules(**chosen))
        .flatmap(lambda rules: _with_enough_cards(rules, counts))
    )


def _values(domain: Domain) -> st.SearchStrategy[object]:
    if not isinstance(domain, IntRange):
        return st.sampled_from(domain) if issubclass(domain, StrEnum) else st.booleans()
    # A limit is only ever met if it is low.
    low = st.integers(domain.low, min(domain.high, domain.low + _NEAR_THE_LOWEST))
    numbers = low | st.integers(domain.low, domain.high)
    return numbers | st.none() if domain.optional else numbers


def _with_enough_cards(rules: cr.Rules, counts: Sequence[int]) -> st.SearchStrategy[cr.Rules]:
    """Keep the rules if they serve the table. Otherwise add packs, or else deal as usual too."""
    if _playable_counts(rules, counts):
        return st.just(rules)
    kind, packs = type(rules), cast("IntRange", domains(type(rules))["packs"])
    usual_hands = {name: usual for name, usual in vars(kind()).items() if name == "hand_size"}
    larger = (
        kind(**vars(rules) | hands | {"packs": more})
        for hands in ({}, usual_hands)
        for more in range(packs.low, packs.high + 1)
    )
    return st.sampled_from([it for it in larger if _playable_counts(it, counts)])


def _player_counts(game: cr.Game, players: int | None) -> Sequence[int]:
    if players is None:
        return range(game.min_players, game.max_players + 1)
    return [as_int(players, "players", game.min_players, game.max_players)]


def _playable_counts(rules: cr.Rules, counts: Sequence[int]) -> list[int]:
    return [players for players in counts if _has_enough_cards(rules, players)]


def _has_enough_cards(rules: cr.Rules, players: int) -> bool:
    try:
        rules.cards(players)
    except cr.InvalidSetup:
        return False
    return True


def first_states(
    game: str | cr.Game | None = None, *, players: int | None = None, rules: cr.Rules | None = None
) -> st.SearchStrategy[cr.State]:
    """Draw a game just dealt. Whatever is not given is drawn too, and so is the seat that starts.

    :raises InvalidSetup: if no game can be dealt with what is given.
    """
    rules = rules if game is None else resolve_game(game).rules(rules)
    games = _games(game, players, rules)
    return st.one_of([_first_states(known, players, rules) for known in games])


def _games(game: str | cr.Game | None, players: int | None, rules: object) -> list[cr.Game]:
    if game is not None:
        return [engine_named(game).game]
    if rules is not None:
        return [_game_of(rules)]
    if players is None:
        return list(cr.games())
    count = as_int(players, "players", 2, max(known.max_players for known in cr.games()))
    return [known for known in cr.games() if known.min_players <= count <= known.max_players]


def _game_of(rules: object) -> cr.Game:
    for game in cr.games():
        if type(rules) is game.rules:
            return game
    raise cr.InvalidSetup(f"rules must be the Rules of a game, not {quoted(rules)}")


def _first_states(
    game: cr.Game, players: int | None, rules: cr.Rules | None
) -> st.SearchStrategy[cr.State]:
    counts = _player_counts(game, players)
    if rules is None:
        return _deals(game, counts, house_rules(game, players=players))
    as_rules(game.rules, rules).cards(counts[0])
    return _deals(game, counts, st.just(rules))


@st.composite
def _deals(
    draw: st.DrawFn, game: cr.Game, counts: Sequence[int], house: st.SearchStrategy[cr.Rules]
) -> cr.State:
    rules = draw(house)
    playable = _playable_counts(rules, counts)
    players = draw(st.sampled_from(playable if draw(_one_in(6)) else playable[:_SMALL_TABLES]))
    first = draw(st.integers(0, players - 1))
    is_italian = isinstance(rules, camicia.Rules) and rules.pack is camicia.Pack.ITALIAN
    if is_italian and draw(_one_in(6)):
        return cr.new_game("camicia", rules=rules, first=first, deal=_ENDLESS_DEAL)
    return cr.new_game(game, players, seed=draw(SEEDS), rules=rules, first=first)


def _one_in(count: int) -> st.SearchStrategy[bool]:
    return st.sampled_from([False] * (count - 1) + [True])


def playthroughs(
    game: str | cr.Game | None = None, *, players: int | None = None, rules: cr.Rules | None = None
) -> st.SearchStrategy[Playthrough]:
    """Draw a whole game, played by :func:`play_out`. The arguments are :func:`first_states`'."""
    firsts = first_states(game, players=players, rules=rules)
    return st.builds(play_out, firsts, SEEDS.map(Random))


def states(
    game: str | cr.Game | None = None, *, players: int | None = None, rules: cr.Rules | None = None
) -> st.SearchStrategy[cr.State]:
    """Draw a state from anywhere in a game, the last included. It shrinks towards the deal."""
    return playthroughs(game, players=players, rules=rules).flatmap(_any_state)


def _any_state(playthrough: Playthrough) -> st.SearchStrategy[cr.State]:
    return _one_in(8).flatmap(
        lambda last: st.sampled_from(playthrough.states[-1:] if last else playthrough.states)
    )


def views(
    game: str | cr.Game | None = None,
    *,
    players: int | None = None,
    rules: cr.Rules | None = None,
    recall: bool | None = None,
) -> st.SearchStrategy[cr.View]:
    """Draw what a seat or a spectator sees of one of :func:`states`, with ``recall`` or without."""
    recalls = st.booleans() if recall is None else st.just(as_bool(recall, "recall"))
    return states(game, players=players, rules=rules).flatmap(
        lambda state: st.builds(cr.observe, st.just(state), _viewers(state), recall=recalls)
    )


def _viewers(state: cr.State) -> st.SearchStrategy[int | None]:
    return st.sampled_from([*range(state.players), None])


def actions(state: cr.State) -> st.SearchStrategy[cr.Action]:
    """Draw an action of this state's game: a legal one, or any seat's try at any verb."""
    tries, legal = st.sampled_from(candidates(state)), cr.legal_actions(state)
    return st.sampled_from(legal) | tries if legal else tries
