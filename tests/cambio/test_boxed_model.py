"""Compare the engine with a model of sets, scores and matches, written from the clauses alone.

The model shares no code with the engine: it reads only the settings of a `Rules`, and works out
points and powers itself. Where the two differ, the clause decides which one to mend.
"""

import dataclasses
import itertools
import random
from collections import Counter

import hypothesis
import pytest

import cardrules as cr
from cardrules import cambio

KAMIKAZE = Counter(queen=2, black_king=2)
NAMED_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "JK": "joker"}
POWERS = [power.value for power in cambio.Power]
ON_OFF = [False, True]
MIXES = {
    "packs": [1, 2],
    "jokers": [0, 2, 4],
    "hand_size": [2, 4, 6],
    "turn_up": ON_OFF,
    "red_king": [-1, 0, 10, 10],
    "black_king": [10, 10, 13],
    "queen": [10, 12],
    "jack": [10, 11],
    "ace": [1, 0],
    "joker": [0, -5],
    "sticks": ["first", "winner", "all", "none"],
    "stick_own_discard": ON_OFF,
    "stick_others": ON_OFF,
    "giving": ["optional", "required", "none"],
    "penalty_cards": [0, 1, 2, 4],
    "owner_penalty": [0, 1],
    "hand_limit": [None, 4, 6],
    "draw_from_discard": ON_OFF,
    "reshuffle": [True, True, False],
    "swap_sets": ["none", "discard", "discard", "keep", "keep", "keep"],
    "seen_stays_up": ON_OFF,
    "power_6": POWERS,
    "power_queen": POWERS,
    "power_red_king": POWERS,
    "switch_between": ["own_and_other", "two_players", "any_two"],
    "swap_power": ON_OFF,
    "empty_hand": ["plays_on", "must_call", "ends_game"],
    "late_call": ["never", "after_swap", "after_any_turn"],
    "lock_caller": ON_OFF,
    "peek_at_caller": ON_OFF,
    "call_at_most": [None, None, 0, 10],
    "caller_tie": ["loses", "wins", "equal"],
    "failed_call_penalty": [0, 10, -3],
    "caller_scores_zero": ON_OFF,
    "winner_scores_zero": ON_OFF,
    "call_bonus": [0, 5],
    "kamikaze": [0, 15, 50],
    "tie_break": ["highest_card", "fewest_cards", "shared"],
    "max_turns": [None, None, 3, 8],
    "next_leader": ["rotates", "winner"],
    "exact_limit": ["ends", "halves", "halves_once"],
}


# The model of a card.


def kind(card):
    """Name a card as the house rules do."""
    rank = card.rank.value
    return f"{card.colour.value}_king" if rank == "K" else NAMED_RANKS.get(rank, rank)


def worth(card, rules):
    name = kind(card)
    return int(name) if name.isdigit() else getattr(rules, name)


def power_of(card, rules):
    power = getattr(rules, f"power_{kind(card)}", cambio.Power.NONE)
    return None if power is cambio.Power.NONE else power


def cards_of(row):
    return [card for card in row if card is not None]


def places_of(view, seat):
    return [cr.Place(seat, slot) for slot, card in enumerate(view.tables[seat]) if card is not None]


def card_at(view, place):
    return view.tables[place.seat][place.slot]


# The model of a set.


@dataclasses.dataclass
class Turn:
    """What the model remembers, since it does not take the engine's word for it."""

    taken: bool = False
    picked: list = dataclasses.field(default_factory=list)
    face_up: set = dataclasses.field(default_factory=set)


def moves_with_a_card(view, turn):
    """Give the swaps, picks and play that are open to the player who holds a card."""
    seat = view.turn
    free = [place for place in places_of(view, seat) if place not in turn.picked]
    moves = {cambio.Swap(seat, place) for place in free}
    # A set has four cards at most, and one card must be left for the swap to name.
    if view.rules.swap_sets.value != "none" and len(turn.picked) < 3 and len(free) > 1:
        moves |= {cambio.Pick(seat, place) for place in free}
    if not turn.taken and not turn.picked:
        moves.add(cambio.Play(seat))
    return moves


def lay(row, card):
    """Put a card in the lowest free slot of a row, and return that slot."""
    if None not in row:
        row.append(None)
    slot = row.index(None)
    row[slot] = card
    return slot


def fine(row, discards, pile, rules, met):
    """Deal one penalty as hidden cards, and return the size of the draw pile."""
    for _ in range(rules.penalty_cards):
        if rules.hand_limit is not None and len(cards_of(row)) >= rules.hand_limit:
            met["penalty stopped by hand_limit"] += 1
            break
        if not pile and rules.reshuffle and len(discards) > 1:
            met["penalty from a reshuffle"] += 1
            pile = len(discards) - 1
            del discards[:-1]
        if not pile:
            met["penalty with no card to deal"] += 1
            break
        met["penalty card"] += 1
        lay(row, cr.HIDDEN)
        pile -= 1
    return pile


def check_swap(before, place, after, turn, met):
    """Work out the table after a swap, and compare the engine's with it."""
    rules, seat = before.rules, before.turn
    named = [*turn.picked, place]
    cards = [card_at(before, each) for each in named]
    equal = len({(card.rank, worth(card, rules)) for card in cards}) == 1
    rows = [list(row) for row in before.tables]
    row, discards, pile = rows[seat], list(before.discards), before.draw_pile_size
    kept = not equal and rules.swap_sets.value == "keep"
    power = new = None
    if len(named) > 1:
        met[f"{'right' if equal else 'wrong'} set of {len(named)}"] += 1
        if {kind(card) for card in cards} == {"red_king", "black_king"}:
            met[f"{'equal' if equal else 'unequal'} red and black kings"] += 1
    if equal:
        for each in turn.picked:
            row[each.slot] = None
        row[place.slot] = before.drawn
        discards += cards
        turn.face_up -= set(named)
        new = place
        power = power_of(cards[-1], rules) if rules.swap_power else None
        met["power from a set"] += bool(power and turn.picked)
    elif kept:
        turn.face_up |= set(named)
        new = cr.Place(seat, lay(row, before.drawn))
        met["card kept in a gap"] += new.slot < len(before.tables[seat])
        met["taken card kept"] += turn.taken
        if len(named) >= 3:
            pile = fine(row, discards, pile, rules, met)
    else:
        turn.face_up |= set(named)
        discards.append(before.drawn)
        met["power lost by a wrong set"] += bool(rules.swap_power and power_of(before.drawn, rules))
    if new and turn.taken:
        turn.face_up.add(new)

    tries = set() if kept or rules.sticks.value == "none" else set(range(before.players))
    if not rules.stick_own_discard:
        tries.discard(seat)
    if rules.lock_caller:
        tries.discard(before.caller)
    played = before.turns_played + (power is None)
    following = seat if power else (seat + 1) % before.players
    if before.caller is None:
        showdown = not power and rules.max_turns is not None and played >= rules.max_turns
    else:
        showdown = following == before.caller
    may_call = rules.late_call.value != "never" and before.caller is None
    late = may_call and not (kept or power or showdown)
    if turn.picked:
        met["race after a set"] += bool(tries)
        met["showdown after a set"] += showdown
        met["late call after a wrong set"] += late and not equal
        met["no late call after a kept card"] += may_call and kept

    # The model cannot know a penalty card, only that there is one and that nobody saw it.
    dealt = [slot for slot, card in enumerate(row) if card is cr.HIDDEN]
    assert len(after.tables[seat]) == len(row)
    for slot in dealt:
        row[slot] = after.tables[seat][slot]
        assert row[slot] is not None
    assert after.tables == tuple(map(tuple, rows))
    assert (after.discards, after.draw_pile_size) == (tuple(discards), pile)
    assert (after.drawn, after.power, after.turns_played) == (None, power, played)
    assert set(after.race.seats if after.race else ()) == tries
    assert not tries or after.race.rank == discards[-1].rank
    assert after.late_caller == (seat if late else None)
    assert (after.showdown is not None) == showdown
    assert (after.score is not None) == (showdown and not tries)
    if not showdown:
        assert after.turn == following
    if after.score is None:
        everyone = {None, *range(before.players)}
        knows = [set(seats) for seats in after.seen_by[seat]]
        assert not any(knows[slot] for slot in dealt)
        assert not new or knows[new.slot] == (everyone if turn.taken else {seat})
        assert equal or all(knows[each.slot] == everyone for each in named)


def follow(before, action, after, turn, met):
    """Carry the model over one action, checking a pick or a swap on the way."""
    match action:
        case cambio.Draw() | cambio.Take():
            turn.taken = isinstance(action, cambio.Take)
        case cambio.Pick(place=place):
            met["race closed by a pick"] += before.race is not None
            turn.picked.append(place)
            assert after.race is None
            for field in ("tables", "discards", "drawn", "turn", "draw_pile_size", "seen_by"):
                assert getattr(after, field) == getattr(before, field)
        case cambio.Swap(place=place):
            check_swap(before, place, after, turn, met)
            turn.picked = []
        case cambio.Stick(place=place):
            if card_at(before, place).rank == before.discards[-1].rank:
                turn.face_up.discard(place)
            else:
                met["face up by a wrong stick"] += before.rules.seen_stays_up
                turn.face_up.add(place)
        case cambio.Switch(own=one, other=other):
            if (one in turn.face_up) != (other in turn.face_up):
                met["face-up card switched"] += before.rules.seen_stays_up
                turn.face_up ^= {one, other}
        case cambio.Give(place=place) if place in turn.face_up:
            met["face-up card given"] += before.rules.seen_stays_up
            turn.face_up ^= {place, before.gift.to}
    assert list(after.picked) == turn.picked


def check_face_up(state, view, turn, viewer):
    shown = {
        cr.Place(seat, slot): card
        for seat, row in enumerate(cr.observe(state, viewer).tables)
        for slot, card in enumerate(row)
        if isinstance(card, cr.Card)
    }
    face_up = turn.face_up if view.rules.seen_stays_up else ()
    assert shown == {place: card_at(view, place) for place in face_up}


def check_moves(state, view, legal, turn, rng):
    holding = view.drawn is not None and view.gift is None
    moves = moves_with_a_card(view, turn) if holding else set()
    uses = (cambio.Swap, cambio.Pick, cambio.Play)
    assert {action for action in legal if turn.picked or isinstance(action, uses)} == moves
    if holding:
        seat = rng.choice([view.turn, rng.randrange(view.players)])
        place = cr.Place(seat, rng.randrange(len(view.tables[seat]) + 1))
        for move in {cambio.Swap(view.turn, place), cambio.Pick(view.turn, place)} - moves:
            with pytest.raises(cr.IllegalAction):
                cr.apply(state, move)


# The model of a score.


def model_score(hands, caller, rules, met, forfeited=None):
    """Give the points and the winners of a finished game."""
    seats = range(len(hands))
    bold = [seat for seat in seats if Counter(map(kind, hands[seat])) == KAMIKAZE]
    if rules.kamikaze and bold:
        if forfeited is None:
            met["kamikaze" if len(bold) == 1 else "shared kamikaze"] += 1
            met["kamikaze against a caller"] += caller is not None and caller not in bold
            return tuple(0 if seat in bold else rules.kamikaze for seat in seats), tuple(bold)
        met["kamikaze lost to a forfeit"] += 1

    values = [sorted((worth(card, rules) for card in hand), reverse=True) for hand in hands]
    points = [sum(each) for each in values]
    able = [seat for seat in seats if seat != forfeited]
    most = rules.call_at_most
    if caller in able and len(able) > 1 and most is not None and points[caller] > most:
        met["lowest caller above call_at_most"] += points[caller] == min(points)
        able.remove(caller)
    winners = lowest(able, points)
    if caller in winners and len(winners) > 1:
        met[f"tied caller {rules.caller_tie.value}"] += 1
        if rules.caller_tie.value == "wins":
            winners = [caller]
        elif rules.caller_tie.value == "loses":
            winners.remove(caller)
    if len(winners) > 1:
        met[f"tie by {rules.tie_break.value}"] += 1
        if rules.tie_break.value == "highest_card":
            winners = lowest(winners, values)
        elif rules.tie_break.value == "fewest_cards":
            winners = lowest(winners, [len(hand) for hand in hands])

    for seat in winners:
        if rules.winner_scores_zero or (rules.caller_scores_zero and seat == caller):
            met["winner zeroed" if points[seat] > 0 else "winner at or below 0"] += 1
            points[seat] = min(points[seat], 0)
    if caller in winners:
        met["call bonus"] += bool(rules.call_bonus)
        points[caller] -= rules.call_bonus
    elif caller is not None:
        met["failed call"] += bool(rules.failed_call_penalty)
        points[caller] += rules.failed_call_penalty
    return tuple(points), tuple(winners)


def lowest(seats, values):
    least = min(values[seat] for seat in seats)
    return [seat for seat in seats if values[seat] == least]


# The model of a match.


class Sheet:
    """A match, as somebody with a pencil would keep it."""

    def __init__(self, players, rules, leader, limit=None, games=None, target=None):
        self.rules, self.leader = rules, leader
        self.limit, self.games, self.target = limit, games, target
        self.seats = range(players)
        self.totals, self.wins = [0] * players, [0] * players
        self.results, self.halved = [], []

    def count(self, points, winners, met):
        self.results.append(points)
        exact = self.rules.exact_limit.value
        for seat in self.seats:
            self.wins[seat] += seat in winners
            self.totals[seat] += points[seat]
            if self.totals[seat] != self.limit:
                continue
            again = any(seat == other for _, other in self.halved)
            met[f"limit met {'again ' if again else ''}under {exact}"] += 1
            if exact == "halves" or (exact == "halves_once" and not again):
                met["odd total halved"] += self.limit % 2
                self.totals[seat] //= 2
                self.halved.append((len(self.results), seat))
        order = [*self.seats[self.leader :], *self.seats[: self.leader]]
        if self.rules.next_leader.value == "winner":
            self.leader = next(seat for seat in order if seat in winners)
            met["lead to a later seat of several winners"] += self.leader != min(winners)
            met["lead kept in a shared win"] += len(winners) > 1 and self.leader == order[0]
        else:
            self.leader = order[1]

    def winners(self):
        if self.target:
            return [seat for seat in self.seats if self.wins[seat] >= self.target]
        if self.games:
            over = len(self.results) == self.games
        elif self.rules.exact_limit.value == "ends":
            over = max(self.totals) >= self.limit
        else:
            over = max(self.totals) > self.limit
        return lowest(self.seats, self.totals) if over else []


# Rules, hands and a player that bring the rare cases about.


def some_rules(rng):
    if rng.random() < 0.3:
        return rng.choice([cambio.CABO_2010, cambio.CABO_2019])
    return cambio.Rules(**{name: rng.choice(values) for name, values in MIXES.items()})


def some_hands(rng, rules, players):
    """Build hands that are rich in sets, ties and kamikazes, and return the other cards too."""
    pack = list(rules.cards())
    rng.shuffle(pack)
    bold = list(KAMIKAZE.elements())
    low = ["ace", "2", "3", "joker", "red_king"]
    alike = [rng.choice(["5", "7", "jack", "queen"])] * 4
    kings = ["red_king", "black_king"] * 2
    near = [bold[1:], [*bold, "joker"], [*bold[:3], "red_king"]]
    ties = [["4"], ["ace", "3"], ["2", "2"], ["ace", "ace", "2"], ["4", "joker"]]
    theme = rng.choices([None, ties, [bold, bold, ties[0]]], [11, 7, 2])[0]
    hands = []
    for _ in range(players):
        shapes = [bold, rng.choice(near), alike, [*alike, "6"], kings, kings[1:]]
        shapes += [rng.choices(low, k=rng.randint(1, 6)) for _ in range(3)]
        hand = []
        for name in rng.choice(theme or shapes):
            found = next((at for at, card in enumerate(pack) if kind(card) == name), 0)
            hand.append(pack.pop(found))
        rng.shuffle(hand)
        hands.append(hand)
    return hands, pack


def some_position(rng, rules, players):
    rows, rest = some_hands(rng, rules, players)
    for row in rows:
        if rng.random() < 0.3:
            row.insert(rng.randrange(len(row)), None)
    # A draw pile that is nearly gone lets a penalty find it empty.
    discards = rest[rng.choice([1, 1, 2]) :] if rng.random() < 0.4 else rest[:1]
    turn, seed = rng.randrange(players), rng.getrandbits(32)
    return cambio.position(rows, rules=rules, discards=discards, turn=turn, seed=seed)


def choose(view, legal, turn, rng):
    """Choose a move as a player who sees every card, and who likes sets both right and wrong."""
    named = {card_at(view, place).rank for place in turn.picked}

    def weight(action):
        match action:
            case cambio.Pick(place=place) | cambio.Swap(place=place):
                rank = card_at(view, place).rank
                left = sum(card.rank == rank for card in cards_of(view.tables[place.seat]))
                more = isinstance(action, cambio.Pick) and left > len(turn.picked) + 1
                return (8 if named == {rank} else 1) * (3 if more else 1)
            case cambio.Stick(place=place):
                return 0.7 if card_at(view, place).rank == action.on else 0.05
            case cambio.Call():
                return 0.05 + view.turns_played / 10
            case cambio.Give(place=place):
                return 9 if place in turn.face_up else 1
        return 1

    return rng.choices(legal, [weight(action) for action in legal])[0]


def play(state, rng, met):
    """Play a game out, and compare the model with the engine at each step."""
    turn, view = Turn(), cr.reveal(state)
    forfeit_at = rng.choice([0, 2, 9]) if rng.random() < 0.15 else None
    forfeited = None
    while not cr.is_over(state):
        if view.step == forfeit_at:
            forfeited = rng.randrange(view.players)
            state = cr.intervene(state, cr.Forfeit(forfeited))
            break
        legal = cr.legal_actions(state)
        check_moves(state, view, legal, turn, rng)
        check_face_up(state, view, turn, rng.choice([None, *range(view.players)]))
        action = choose(view, legal, turn, rng)
        state = cr.apply(state, action)
        before, view = view, cr.reveal(state)
        follow(before, action, view, turn, met)
        met["steps"] += 1
    hands = [cards_of(row) for row in view.tables]
    score = cr.score(state)
    expected = model_score(hands, view.caller, view.rules, met, forfeited)
    assert (score.points, score.winners) == expected
    met["games"] += 1
    return state


def some_ending(rng, rules, players):
    return some_hands(rng, rules, players)[0], rng.choice([None, *range(players)])


# The comparisons.


def compare_game(rng, met):
    rules, players = some_rules(rng), rng.randint(2, 4)
    if rng.random() < 0.25:
        state = cr.new_game("cambio", players=players, rules=rules, seed=rng.getrandbits(32))
    else:
        state = some_position(rng, rules, players)
    play(state, rng, met)


def compare_score(rng, met):
    rules = some_rules(rng)
    hands, caller = some_ending(rng, rules, rng.randint(2, 5))
    if rng.random() < 0.1:
        rng.choice(hands).clear()
    score = cambio.score_hands(hands, caller=caller, rules=rules)
    assert (score.points, score.winners) == model_score(hands, caller, rules, met)
    met["scores"] += 1


def compare_match(rng, met):
    rules, players = some_rules(rng), rng.randint(2, 4)
    limits = [{"limit": limit} for limit in (8, 9, 15, 100)]
    goal = rng.choice([*limits, {"games": 3}, {"target": 2}])
    series = cr.Series("cambio", players, rules=rules, seed=rng.getrandbits(32), **goal)
    sheet = Sheet(players, rules, cr.reveal(series.next_game()).turn, **goal)

    def promise(ending):
        """Prefer an ending that lands on the limit, best of all for a second time."""
        points, _ = model_score(*ending, rules, Counter())
        totals = [old + new for old, new in zip(sheet.totals, points, strict=True)]
        again = any(totals[seat] == sheet.limit for _, seat in sheet.halved)
        return again, max(totals) <= sheet.limit, sheet.limit in totals

    # Points below 0 can keep a match going for ever.
    while not sheet.winners() and len(sheet.results) < 8:
        state = series.next_game()
        assert cr.reveal(state).turn == sheet.leader
        if rng.random() < 0.1:
            finished = play(state, rng, met)
            if cr.reveal(finished).forfeited is not None:
                continue
            score = cr.score(finished)
        else:
            endings = [some_ending(rng, rules, players) for _ in range(6 if sheet.limit else 1)]
            hands, caller = max(endings, key=promise) if sheet.limit else endings[0]
            finished = score = cambio.score_hands(hands, caller=caller, rules=rules)
            assert (score.points, score.winners) == model_score(hands, caller, rules, met)
        series = series.after(finished)
        sheet.count(score.points, score.winners, met)
        standings = series.standings
        assert list(standings.results) == sheet.results
        assert (list(standings.points), list(standings.wins)) == (sheet.totals, sheet.wins)
        assert list(standings.winners) == list(series.winners) == sheet.winners()
        notes = [(note.number, note.player) for note in standings.notes if note.kind == "halved"]
        assert notes == sheet.halved
        met["games of matches"] += 1
    met["matches"] += 1


GAME_CASES = [
    *(f"{verdict} set of {n}" for verdict, n in itertools.product(["right", "wrong"], [2, 3, 4])),
    "equal red and black kings",
    "unequal red and black kings",
    "power from a set",
    "power lost by a wrong set",
    "card kept in a gap",
    "taken card kept",
    "penalty card",
    "penalty stopped by hand_limit",
    "penalty from a reshuffle",
    "penalty with no card to deal",
    "race closed by a pick",
    "race after a set",
    "showdown after a set",
    "late call after a wrong set",
    "no late call after a kept card",
    "face up by a wrong stick",
    "face-up card switched",
    "face-up card given",
    "kamikaze",
    "kamikaze lost to a forfeit",
]
SCORE_CASES = [
    "kamikaze",
    "shared kamikaze",
    "kamikaze against a caller",
    "lowest caller above call_at_most",
    *(f"tied caller {how}" for how in MIXES["caller_tie"]),
    *(f"tie by {how}" for how in MIXES["tie_break"]),
    "winner zeroed",
    "winner at or below 0",
    "call bonus",
    "failed call",
]
MATCH_CASES = [
    *(f"limit met under {how}" for how in MIXES["exact_limit"]),
    "limit met again under halves",
    "limit met again under halves_once",
    "odd total halved",
    "lead to a later seat of several winners",
    "lead kept in a shared win",
]


def run(compare, seeds):
    """Make one comparison for each seed, and count the cases that came up."""
    met = Counter()
    for seed in seeds:
        try:
            compare(random.Random(seed), met)
        except Exception as error:
            error.add_note(f"Repeat it with run({compare.__name__}, [{seed}]).")
            raise
    return met


@pytest.mark.parametrize(
    ("compare", "per_example", "cases"),
    [
        pytest.param(compare_game, 7, GAME_CASES, id="games"),
        pytest.param(compare_score, 10, SCORE_CASES, id="scores"),
        pytest.param(compare_match, 3, MATCH_CASES, id="matches"),
    ],
)
def test_the_engine_agrees_with_the_model(compare, per_example, cases):
    met = run(compare, range(per_example * hypothesis.settings().max_examples))
    assert [case for case in cases if not met[case]] == []
