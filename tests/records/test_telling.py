"""True games, told in any mix of the forms with cards left out, and then with slips."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import settings

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.testing import play_out

GAMES = 3 * settings().max_examples
NAMES = ["Ana", "Ben", "Cy"]
RULES = {
    "cambio": [
        "",
        "",
        "cabo",
        "dutch",
        "kabul",
        "cambia",
        "switch_between=any_two owner_penalty=1",
        "cabo-2010",
        "cabo-2019",
        "swap_sets=keep swap_power=yes kamikaze=50 peek_at_caller=no",
    ],
    "cambiazo": ["", "look_and_exchange=yes"],
    "camicia": ["", "beggar-my-neighbour"],
}
ORDINALS = ["first", "second", "3rd", "fourth"]


class Teller:
    """Tells each move truly, but in any words, and with more or less left out."""

    def __init__(self, rng, rules):
        self.rng, self.has_numbers = rng, getattr(rules, "queen", None) == 12 and not rules.jokers
        self.rules = rules
        self.forgets, self.is_vague = rng.choice([0, 0.05, 0.3]), rng.choice([0.05, 0.3, 1])

    def any(self, *ways):
        return self.rng.choice(ways)

    def card(self, card):
        if self.rng.random() < self.forgets:
            return self.any("??", str(card.rank))
        by_rank = card.rank if card.rank != "K" else f"{card.colour} king"
        number = [str(self.rules.points(card))] if self.has_numbers else []
        return self.any(str(card), str(by_rank), cr.render.card_name(card), *number)

    def place(self, view, player, place, *, is_named):
        """Tell a place, with its card if that is to be named."""
        card = view.tables[place.seat][place.slot]
        whose = f"{NAMES[place.seat]}'s"
        whose = self.any(whose, ["her", "his", "their"][player]) if place.seat == player else whose
        if self.rng.random() < self.is_vague:
            is_alone = [it and it.rank for it in view.tables[place.seat]].count(card.rank) == 1
            if is_alone and (is_named or self.any(True, False)):
                return f"{whose} {self.card(card)}"
            if not is_named:
                return f"one of {whose} cards"
        told = f"{whose} {ORDINALS[place.slot]} card" if place.slot < 4 else place
        return self.any(place, told, f"{whose} card {place.slot + 1}"), card

    def at(self, view, action, place=None, *, is_named=False, after=""):
        told = self.place(view, action.player, place or action.place, is_named=is_named)
        if isinstance(told, str):
            return told + after
        return f"{told[0]}{after}" + (f" ({self.card(told[1])})" if is_named else "")

    def swap_of_a_set(self, view, action, *, is_whole, draw_is_unsaid):
        """Tell the swap that ends a set, with its picks if those have not been told."""
        places = [*view.picked, action.place]
        cards = [view.tables[place.seat][place.slot] for place in places]
        named = self.rng.random() >= self.forgets
        shown = f" ({', '.join(map(self.card, cards))})" if named else ""
        held = f" for the {self.card(view.drawn)}" if draw_is_unsaid else ""
        if not is_whole:
            return f"swapped {action.place}{shown}"
        told = self.any(" and ", ", ", " ").join(map(str, places))
        if self.rng.random() < self.is_vague:
            whose, count = f"{NAMES[action.player]}'s", ["two", "three", "four"][len(cards) - 2]
            row = [it.rank for it in view.tables[action.player] if it]
            are_alike = {it.rank for it in cards} == {cards[0].rank}
            is_all = are_alike and row.count(cards[0].rank) == len(cards)
            rank, name = cards[0].rank, cr.render.card_name(cards[0]).split()[0]
            alike = f"{rank}'s" if rank.isdigit() else f"{name}s"
            told = f"{whose} {count} {alike}" if is_all else f"{count} of {whose} cards"
        return f"swapped {told}{held}{shown}"

    def tell(self, before, action, after, *, draw_is_unsaid, picks_are_unsaid):
        """Return a move's words, from its verb on."""
        view, pick = cr.reveal(before), self.any
        named = self.rng.random() >= self.forgets
        match action:
            case cambio.Draw() | cambiazo.Draw():
                card = self.card(cr.reveal(after).events[-1].card)
                return pick("drew", "took a card from the deck", f"drew a {card}", f"draws {card}")
            case cambio.Take() | cambiazo.Take():
                return pick("takes", "took the discard", f"took the {self.card(view.discards[-1])}")
            case cambio.Play():
                card = self.card(view.drawn)
                return (
                    pick(f"played a {card}", f"plays ({card})")
                    if named or draw_is_unsaid
                    else "played it"
                )
            case cambio.Pick():
                return f"picked {action.place}"
            case cambio.Swap() if view.picked:
                return self.swap_of_a_set(
                    view, action, is_whole=picks_are_unsaid, draw_is_unsaid=draw_is_unsaid
                )
            case cambio.Swap():
                held = f" for the {self.card(view.drawn)}" if draw_is_unsaid or pick(0, 1) else ""
                return f"swapped {self.at(view, action, is_named=named, after=held)}"
            case cambio.Peek() | cambiazo.Look():
                return (
                    f"{pick('looked at', 'peeks at')} {self.at(view, action, is_named=pick(0, 1))}"
                )
            case cambio.Switch():
                one, other = (self.at(view, action, it) for it in (action.own, action.other))
                return f"switched {one} {pick('with', 'and')} {other}"
            case cambio.Stick():
                verb = pick("stuck", "tried to stick", "snaps")
                return f"{verb} {self.at(view, action, is_named=named)}"
            case cambio.Give():
                to = NAMES[view.gift.to.seat]
                return pick(
                    f"gave {self.at(view, action)} to {to}", f"gave {to} {self.at(view, action)}"
                )
            case cambio.Call():
                return pick("called", "said cambio")
            case cambiazo.Exchange():
                card = self.card(action.card)
                return f"exchanged a {card} from the hand for {self.at(view, action)}"
            case cambiazo.Discard():
                return f"{pick('discarded', 'threw away')} a {self.card(action.card)}"
            case cambiazo.Declare():
                return (
                    f"declared ({' '.join(map(str, view.tables[action.player]))})"
                    if named
                    else "declared"
                )
            case cambiazo.Pick():
                return f"picked {self.at(view, action)}"
            case camicia.Flip():
                return (
                    f"{pick('played', 'turned over')} the {self.card(view.hands[action.player][0])}"
                )
        return str(action)[2:]


def true_game(name, rng):
    """Return a game's plain record and the same game as it is told. It may end in a wrong move."""
    (game,) = (it for it in cr.games() if it.name == name)
    rules, players = (
        game.parse_rules(rng.choice(RULES[name])),
        2 if name == "camicia" else rng.choice([2, 3]),
    )
    first = cr.new_game(name, players, seed=rng.randrange(10**9), rules=rules)
    played = play_out(first, rng, max_moves=rng.choice([6, 15, 40]))
    moves = [
        *played.moves[
            : next(
                at for at, it in enumerate([*played.moves, None]) if not isinstance(it, cr.Action)
            )
        ]
    ]
    states, teller = played.states[: len(moves) + 1], Teller(rng, rules)
    told = f"game: {name}\nplayers: {', '.join(NAMES[:players])}\nrules: {rules}\n"
    speaker, draw_is_unsaid, picks_are_unsaid = None, False, False
    for at, move in enumerate(moves):
        following = moves[at + 1] if at + 1 < len(moves) else None
        if isinstance(move, cambio.Draw | cambio.Take):
            rest = (it for it in moves[at + 1 :] if not isinstance(it, cambio.Pick))
            is_a_set = isinstance(following, cambio.Pick) and isinstance(
                next(rest, None), cambio.Swap
            )
            picks_are_unsaid = is_a_set and rng.random() < 0.7
        if isinstance(move, cambio.Pick) and picks_are_unsaid:
            continue
        if (
            isinstance(move, cambio.Draw)
            and (isinstance(following, cambio.Play | cambio.Swap) or picks_are_unsaid)
            and rng.random() < 0.5
        ):
            draw_is_unsaid = True
            continue
        words = teller.tell(
            states[at],
            move,
            states[at + 1],
            draw_is_unsaid=draw_is_unsaid,
            picks_are_unsaid=picks_are_unsaid,
        )
        missed = any(
            isinstance(it, cambio.Missed | cambio.ShowedSet) for it in cr.reveal(states[at]).events
        )
        may_be_penalty = missed and isinstance(move, cambio.Draw)
        who = [NAMES[move.player]] + ["", ["she", "he", "they"][move.player]] * (
            speaker == move.player and not may_be_penalty
        )
        joiner = (
            rng.choice([". ", " and ", ", then ", ".\n"])
            if len(told.rpartition("\n")[2]) < 300
            else "\n"
        )
        told += f"{joiner if speaker is not None else ''}{rng.choice(who)} {words}"
        speaker, draw_is_unsaid = move.player, False
    plain = str(cr.Record.of(first, moves)).removesuffix("...\n")
    last = states[-1]
    if cr.is_over(last) and name == "cambio":
        rows = (rng.sample(row, len(row)) for row in cr.reveal(last).tables)
        hands = (", ".join(teller.card(it) for it in row if it) or "none" for row in rows)
        return plain, told + "".join(
            f"\nfinal {NAMES[seat]}: {hand}" for seat, hand in enumerate(hands)
        )
    earlier = [it for it in moves if not hasattr(it, "card") and cr.check(last, it)]
    wrong = re.sub(" on .*", "", str(rng.choice(earlier))) if earlier and rng.random() < 0.5 else ""
    return f"{plain}{wrong}\n...", f"{told}\n{wrong}\n..."


def heart(verdict):
    return verdict.verdict, verdict.clause, verdict.points, verdict.winners, len(verdict.steps)


@pytest.mark.parametrize("name", RULES)
def test_a_true_game_gets_its_true_verdict_or_none(name):
    met = Counter()
    for seed in range(GAMES):
        plain, told = true_game(name, Random(seed))
        truth, verdict = cr.adjudicate(plain), cr.adjudicate(told)
        met[verdict.verdict] += 1
        if "undetermined" not in (verdict.verdict, truth.verdict):
            assert heart(verdict) == heart(truth), f"{told}\n{verdict}"
        assert verdict.verdict != "unreadable", f"{told}\n{verdict}"
        assert cr.Record.parse(str(verdict.record)) == verdict.record
    assert min(met["unfinished"], met["illegal"]) > GAMES // 20, met
    assert met["undetermined"] < GAMES * 0.7, met


def with_a_slip(line, rng):
    word = rng.choice([*re.finditer(r"\w+|\)", line)])
    at = rng.randrange(*word.span())
    vague = rng.choice(["discarded a 5", "picked up a 9", "stuck 3", "swapped a 2 for a 3"])
    return rng.choice(
        [
            line[:at] + line[at + 1 :],
            line[:at] + line[at + 1 : at + 2] + line[at] + line[at + 2 :],
            f"{line[: word.start()]}{rng.choice(['a', 'two', '2'])} {line[word.start() :]}",
            f"{line.rstrip('.')}. Ana {vague}",
        ]
    )


@pytest.mark.parametrize("name", RULES)
def test_every_line_of_advice_is_read_in_place_of_the_line_that_it_mends(name):
    offered = 0
    for seed in range(GAMES):
        rng = Random(seed)
        lines = true_game(name, rng)[1].split("\n")
        at = rng.choice([n for n, line in enumerate(lines) if n > 2 and len(line) > 3] or [1])
        lines[at] = with_a_slip(lines[at], rng)
        verdict = cr.adjudicate("\n".join(lines))
        for advice in verdict.advice:
            offered, lines[verdict.line - 1] = offered + 1, advice
            mended = cr.adjudicate("\n".join(lines))
            assert mended.record or mended.line != verdict.line, f"{verdict}\n{mended}"
    assert offered > GAMES // 10
