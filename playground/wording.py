"""House rules in a player's words, where the library has identifiers."""

import re

import cardrules as cr

PRESETS = {
    "defaults": "The game as our rulebook has it.",
    "cabo": "No jokers, dearer face cards, no power for a king, and you may take the top discard.",
    "cambia": "A king sees two cards and may switch them, you must give, and a miss costs two.",
    "kabul": "Every card from 6 up has a power, any two may switch, and you stick only yours.",
    "dutch": "Only a queen has a power, and you stick only your own cards. It is played to 100.",
    "cabo-2010": "The boxed game's first edition: swap sets, and a winner scores 0. Played to 100.",
    "cabo-2019": "Bezier Games' box: swap sets, and a card that all saw stays up. Played to 100.",
    "traditional": "Italian cards, and a last attack card may still win you the pile.",
    "beggar-my-neighbour": "French cards, and a last attack card may still win you the pile.",
}
#: The presets of a box whose cards bear their points, and no ranks.
NUMBERED = ("cabo-2010", "cabo-2019")
_POWER = "power_"
_CHOICES = {
    _POWER: {
        "none": "No power",
        "peek_own": "Peek at one of your own cards",
        "peek_other": "Peek at another player's card",
        "peek_any": "Peek at any card",
        "blind_switch": "Switch two cards unseen",
        "peek_and_switch": "Peek at one, switch any two",
        "peek_two_and_switch": "Peek at two, switch any two",
        "seen_switch": "Peek at two, switch those two",
    },
    "switch_between": {
        "own_and_other": "Yours with another player's",
        "two_players": "Those of two different players",
        "any_two": "Any two cards",
    },
    "swap_sets": {
        "none": "No sets",
        "discard": "A wrong set loses the new card",
        "keep": "A wrong set keeps the new card",
    },
    "sticks": {
        "first": "Only the first counts",
        "winner": "The first player may go on",
        "all": "Everyone may go on",
        "none": "No sticking",
    },
    "giving": {"optional": "You may give", "required": "You must give", "none": "No gift"},
    "empty_hand": {
        "plays_on": "You play on",
        "must_call": "You must call",
        "ends_game": "The game ends",
    },
    "late_call": {
        "never": "Never",
        "after_swap": "After a swap",
        "after_any_turn": "After any turn",
    },
    "caller_tie": {"loses": "Loses", "wins": "Wins alone", "equal": "Goes to the tie-break"},
    "tie_break": {
        "highest_card": "Compare the highest cards",
        "fewest_cards": "The fewest cards win",
        "shared": "Share the win",
    },
    "next_leader": {"rotates": "The next seat", "winner": "The last winner"},
    "exact_limit": {
        "ends": "Ends the match",
        "halves": "Halves the total",
        "halves_once": "Halves it, once a player",
    },
    "pack": {"italian": "Italian cards", "french": "French cards"},
    "loses": {"empty_hand": "On flipping the last card", "cannot_flip": "When unable to flip"},
}


def choice(rule: str, value: str) -> str:
    """Name one value of a rule."""
    return _CHOICES[_POWER if card_of(rule) else rule][value]


def card_of(rule: str) -> str | None:
    """Name the card whose power a rule sets, if it sets one."""
    card = rule.removeprefix(_POWER)
    return None if card == rule else card.replace("_", " ").capitalize()


def help_for(game: str, rule: str) -> str:
    """Give a rule's clause, with each rule and value in it named as the form names it."""
    titles = {it.id.removeprefix(f"{game}.rules."): it.title for it in cr.clauses(game)}
    values = _CHOICES.get(_POWER if card_of(rule) else rule, {})
    powers = _CHOICES[_POWER]
    text = cr.clause(f"{game}.rules.{rule}").text.replace(" (None)", "")
    text = re.sub(r"(\w+)=(\w+)", lambda it: f"“{choice(it[1], it[2])}”", text)

    def in_words(found: re.Match[str]) -> str:
        words = values.get(found[0]) or ("_" in found[0] and (powers | titles).get(found[0]))
        return f"“{words}”" if words else found[0]

    # A value that is a plain word, such as "all", is known by where it stands.
    plain = r"(?:(?<=default is )|(?<=[Ww]ith ))\w+|(?<= or )\w+(?=,)"
    return re.sub(rf"\w+_\w+|{plain}", in_words, text)
