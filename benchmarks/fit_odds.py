"""Fit the weights by which Cambio's ``strong`` reads its rivals' cards and judges a call.

It prints them as they stand in ``cambio/support/bots/``. They are fitted to the play of the weights
that are there now, so after a change of the bot, paste them in and run it once more.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from random import Random
from typing import NamedTuple

import numpy as np
from calls import RULES, SEATS, never_calls, next_state, positions, winners

import cardrules as cr
from cardrules import bots, cambio
from cardrules.cambio.support.bots import rivals
from cardrules.cambio.support.bots.odds import CallOdds, Standing
from cardrules.cambio.support.bots.rivals import Signs, TableEstimates

TABLES = [*product(RULES, SEATS), ("cambio", 3), ("cambio", 6)]
#: Playing on is slow to try, and matters only where a call is in question. Elsewhere, this share.
SHARE_PLAYED_ON = 0.1
NEWTON_STEPS = 10


class Trial(NamedTuple):
    state: cambio.State
    would_call: bool
    won_by_call: bool
    #: The seat's share of the win after playing on, if that was tried.
    won_later: float | None


def table_of(state: cambio.State, seat: int) -> TableEstimates:
    return TableEstimates(cr.observe(state, seat, recall=True))


def share_by_playing_on(state: cambio.State, rng: Random) -> float:
    seat = state.turn
    while state.turn == seat and not cr.is_over(state):
        state = next_state(state, never_calls, rng)
    won = winners(state, bots.strong, rng)
    return (seat in won) / len(won)


def trials(name: str, seats: int, count: int, seed: str) -> list[Trial]:
    rng, tried = Random(f"{seed}/{name}/{seats}"), []
    for state in islice(positions(name, seats, bots.strong, rng), count):
        odds, call = CallOdds(table_of(state, state.turn)), cambio.Call(state.turn)
        won = state.turn in winners(cr.apply(state, call), bots.strong, rng)
        plays_on = odds.chance > 1 / seats or rng.random() < SHARE_PLAYED_ON
        later = share_by_playing_on(state, rng) if plays_on else None
        tried.append(Trial(state, odds.advantage > 0, won, later))
    return tried


def newton(parts: np.ndarray, found: np.ndarray, moments: Callable) -> np.ndarray:
    """Return the likeliest weights, where ``moments`` gives a mean and a variance for each sum."""
    weights = np.zeros(parts.shape[1])
    for _ in range(NEWTON_STEPS):
        mean, variance = moments(parts @ weights)
        weights += np.linalg.solve((parts.T * variance) @ parts, parts.T @ (found - mean))
    return weights


def hidden_cards(tried: list[Trial]) -> Iterator[tuple[Signs, float, list[float]]]:
    """Give each hidden card's signs, how low it is, and how low each card that it could be is."""
    states = [trial.state for trial in tried[::3]]
    states += [cr.apply(it.state, cambio.Call(it.state.turn)) for it in tried if it.would_call]
    for state in states:
        table, cards = table_of(state, state.turn), cr.reveal(state).tables
        unit = table.unseen.even.spread or 1
        possible = [-points / unit for points in table.unseen_points]
        for place in table.guesses:
            if not table.known(place) and any(signs := table.signs(place)):
                yield signs, -table.points[cards[place.seat][place.slot]] / unit, possible


def fit_signs(tried: list[Trial]) -> Signs:
    signs, found, possible = zip(*hidden_cards(tried), strict=True)
    width = max(map(len, possible))
    lows = np.array([it + [np.nan] * (width - len(it)) for it in possible])

    def moments(lowness: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        odds = np.exp(lowness[:, None] * lows)
        mean, square = (np.nansum(odds * lows**n, 1) / np.nansum(odds, 1) for n in (1, 2))
        return mean, square - mean**2

    return Signs(*newton(np.array(signs, float), np.array(found), moments).round(2).tolist())


def fit_chance(results: list[tuple[cambio.State, float]]) -> Standing:
    standings = [CallOdds(table_of(state, state.turn)).standing for state, _ in results]

    def moments(log_odds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        chance = 1 / (1 + np.exp(-log_odds))
        return chance, chance * (1 - chance)

    found = np.array([won for _, won in results], float)
    return Standing(*newton(np.array(standings, float), found, moments).round(2).tolist())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=4_000, help="positions for each table")
    parser.add_argument("--seed", default="fit")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        futures = [pool.submit(trials, *it, options.count, options.seed) for it in TABLES]
        tried = [trial for future in futures for trial in future.result()]
    # A standing depends on how the rivals' cards are read.
    rivals.LOW_CARD_WEIGHTS = fit_signs(tried)
    print("LOW_CARD_WEIGHTS =", rivals.LOW_CARD_WEIGHTS)
    print("CALL_WEIGHTS =", fit_chance([(it.state, it.won_by_call) for it in tried]))
    played_on = [(it.state, it.won_later) for it in tried if it.won_later is not None]
    print("PLAY_ON_WEIGHTS =", fit_chance(played_on))


if __name__ == "__main__":
    main()
