"""``examples/chat.py``, played by people who know only what it posts."""

import re
import runpy
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import cardrules as cr
from cardrules import render

EXAMPLE = Path(__file__).parents[1] / "examples" / "chat.py"
Chat = runpy.run_path(str(EXAMPLE))["Chat"]


def presses(choices, action):
    """Give the numbers that lead to an action."""
    for number, choice in enumerate(choices, 1):
        if choice.action == action:
            return [str(number)]
        if rest := presses(choice.choices, action):
            return [str(number), *rest]
    return []


def answers(chat):
    """Play a game to its end by typing numbers, and give the posts that each message brings."""
    rng, people = Random(1), chat.people
    yield chat.news()
    while not cr.is_over(state := chat.table.state):
        seat = next(seat for seat in cr.to_act(state) if seat < len(people))
        view = chat.table.view(seat, recall=True)
        for number in presses(render.menu(view), cr.bots.strong(view, rng)):
            yield chat.hear(people[seat], number)
        assert chat.table.state.step > state.step


def played(game, people, bots, lang):
    chat = Chat(game, people, bots, lang, "1")
    return chat, [post for posts in answers(chat) for post in posts]


def read_by(reader, posts):
    return [line for post in posts if post.to == reader for line in post.text.splitlines()]


def test_a_deal_is_one_post_to_the_group_and_one_to_each_person():
    posts = Chat("cambio", ["Ana", "Ben", "Cy"], ["Dee"], "en", "1").news()
    assert [post.to for post in posts] == [None, "Ana", "Ben", "Cy"]
    assert [post.text.count(" and sees ") for post in posts] == [0, 2, 2, 2]


@pytest.mark.parametrize(
    ("game", "bots"), [("cambio", ["Cy"]), ("cambiazo", ["Cy"]), ("cambio", []), ("camicia", [])]
)
def test_the_group_gets_one_post_a_turn_and_nobody_two_at_once(game, bots):
    chat, posted_at = Chat(game, ["Ana", "Ben"], bots, "en", "1"), []
    for posts in answers(chat):
        readers = [post.to for post in posts]
        assert len(readers) == len(set(readers))
        posted_at += [chat.table.state.step] * readers.count(None)
    turns = [view.turn for view in chat.table.views(None, after=-1)]
    new_turns = {step for step in range(1, len(turns)) if turns[step] != turns[step - 1]}
    assert (posted_at[0], posted_at[-1]) == (0, len(turns) - 1)
    for last, this in pairwise(posted_at[:-1]):
        assert new_turns & set(range(last + 1, this + 1))
    if not bots:
        assert new_turns <= set(posted_at)


def test_whoever_moves_learns_at_once_what_came_of_it():
    chat = Chat("cambio", ["Ana", "Ben"], ["Cy"], "en", "1")
    chat.news()
    assert [post.to for post in chat.hear("Ana", "draw")] == ["Ana"]
    assert read_by(None, chat.hear("Ana", "play")) == ["Ana draws a card.", "Ana plays 2♦."]
    posts = chat.hear("Ana", "stick A1")
    assert read_by("Ana", posts)[0] == "Ana sticks A1, but it is 9♠: a wrong stick."
    assert read_by(None, posts) == []


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_the_group_reads_what_a_spectator_would_and_each_person_their_secrets(game):
    chat, posts = played(game, ["Ana", "Ben"], ["Cy"], "en")

    def narration(seat):
        views = chat.table.views(seat, after=-1)
        return [it for view in views for it in render.narrate(view, names=chat.names).splitlines()]

    result = render.explain(cr.score(chat.table.state), names=chat.names)
    assert read_by(None, posts) == [*narration(None), *result.splitlines()]
    for seat, name in enumerate(["Ana", "Ben"]):
        secrets = [
            it for it, public in zip(narration(seat), narration(None), strict=True) if it != public
        ]
        assert secrets
        assert [line for line in read_by(name, posts) if line in secrets] == secrets
        others = read_by(["Ben", "Ana"][seat], posts)
        assert not [text for text in others if text in secrets or f"as {name} sees" in text]


def words_in(posts):
    return {word for post in posts for word in re.findall(r"[^\W\d]{2,}", post.text)}


@pytest.mark.parametrize(
    ("game", "lang", "own", "shared"),
    [
        ("cambiazo", "es", "pareja trío mazo", "Cambiazo"),
        ("camicia", "it", "mazzetto gira", "Camicia"),
    ],
)
def test_a_game_in_another_language_has_no_english(game, lang, own, shared):
    english, other = (played(game, ["Ana"], ["Beto"], it)[1] for it in ("en", lang))
    cards = {
        word
        for card in cr.new_game(game).rules.cards()
        for word in render.card_name(card, lang=lang).split()
    }
    assert set(own.split()) <= set(map(str.lower, words_in(other)))
    assert (words_in(english) & words_in(other)) - cards == {"Ana", "Beto", shared}


def test_numbers_labels_moves_and_mistakes():
    chat = Chat("cambio", ["Ana", "Ben"], [], "en", "1")
    assert read_by("Ana", chat.news())[-2:] == ["1. Draw from the pile", "2. Call"]
    assert chat.hear("Dee", "1") == []
    assert chat.hear("Ben", "draw") == [("Ben", "It is Ana's turn.")]
    assert chat.hear("Ben", "Ana draw") == [("Ben", "Ben may not act for Ana.")]
    top = "1. Swap the card in\n2. Play the card"
    assert read_by("Ana", chat.hear("Ana", "draw from the pile"))[-2:] == top.splitlines()
    assert chat.hear("Ana", "1") == [("Ana", "1. A1\n2. A2\n3. A3\n4. A4\n0. ←")]
    assert chat.hear("Ana", "0") == [("Ana", top)]
    assert chat.hear("Ana", "3") == [("Ana", f"?\n{top}")]
    (answer,) = chat.hear("Ana", "swp 2")
    assert answer.text.endswith(f'write "swap 2"\n{top}')
    chat.hear("Ana", "swap 2")
    assert [str(it.move) for it in chat.table.moves] == ["A draw", "A swap A2"]


def run(*argv, typed=""):
    command = [sys.executable, "-X", "utf8", EXAMPLE, *argv]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def test_as_a_program():
    done = run("camicia", "Ana", "--bots", "Ben", "--seed", "2", typed="Ana: 1\n" + "1\n" * 2_000)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"  @Ana  1\. Flip a card\nAna flips .* wins\.\n$", done.stdout, re.DOTALL)
    refused = run("camicia", "Ana", "Ben", "--lang", "xx")
    assert (refused.returncode, "unknown language 'xx'" in refused.stderr) == (2, True)


def test_a_set_is_checked_whole_before_any_of_it_is_played():
    chat = Chat("cabo-2019", ["Ana", "Ben"], [], "es", "1")
    chat.news()
    chat.hear("Ana", "draw")
    assert chat.hear("Ana", "swap 1 2 9") == [("Ana", "No hay ninguna carta en A9.")]
    assert chat.table.state.step == 1
    chat.hear("Ana", "swap 1 and 3")
    assert [str(it.move) for it in chat.table.moves] == ["A draw", "A pick A1", "A swap A3"]
