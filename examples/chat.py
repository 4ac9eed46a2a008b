"""A whole frontend for a group chat: text comes in, and posts go out, in any game and language.

    python examples/chat.py cambiazo Ana --bots Beto --lang es

Here the terminal stands in for the chat. Type a choice's number, or ``Ana: 2`` to say who speaks.
"""

import argparse
import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import cardrules as cr
from cardrules import render

# People take their time in a chat, and bots take none. So no time need ever pass.
CLOCKS = cr.Clocks(turn=None, stick=None, sabotage=None, absent=0, pace=0)
BACK = "0"


class Post(NamedTuple):
    """A message to one person, or to the whole group if ``to`` is ``None``."""

    to: str | None
    text: str


def gathered(posts: Iterable[Post]) -> list[Post]:
    """Join all that is for the same reader into one post, since a chat limits a bot's posts."""
    texts: dict[str | None, list[str]] = {}
    for post in posts:
        texts.setdefault(post.to, []).append(post.text)
    return [Post(to, "\n".join(parts)) for to, parts in texts.items()]


class Chat:
    """One game. It has no words of its own, so it speaks every language that the library does."""

    def __init__(
        self, game: str, people: Sequence[str], bots: Sequence[str], lang: str, seed: str | None
    ) -> None:
        self.people, self.names, self.lang = people, [*people, *bots], lang
        if len(set(self.names)) < len(self.names):
            raise cr.InvalidSetup("each player needs a name of their own")
        state = cr.new_game(game, len(self.names), seed=seed)
        levels = dict.fromkeys(range(len(people), len(self.names)), "strong")
        self.table = cr.Table(state, now=0, bots=levels, clocks=CLOCKS, seed=seed)
        #: The last step that the players have been told of, and the last that the group has.
        self.told = self.posted = -1
        #: For each person, the levels of their menu that they have opened.
        self.opened: dict[int, list[tuple[render.Choice, ...]]] = {}

    def news(self, mover: int | None = None) -> list[Post]:
        """Let the bots move, tell what has happened, and ask whoever may act."""
        while self.table.next_deadline is not None:
            self.table = self.table.tick(0)
        posts = [*self._for_the_group()]
        for seat in range(len(self.people)):
            posts += self._for_a_person(seat, has_moved=seat == mover)
        self.told = self.table.state.step
        return gathered(posts)

    def hear(self, name: str, text: str) -> list[Post]:
        """Answer a choice's number or label, or a move such as ``swap 2`` or ``swap 1 3``."""
        if name not in self.people:
            return []
        seat, text = self.people.index(name), text.strip()
        levels = self.opened[seat]
        if text == BACK and levels[1:]:
            levels.pop()
            return self._menu(seat)
        for number, choice in enumerate(levels[-1], 1):
            if text.casefold() in (str(number), choice.label.casefold()):
                if choice.action:
                    return self._play(seat, [choice.action])
                levels.append(choice.choices)
                return self._menu(seat)
        try:
            move = cr.parse_move(self.table.state, text, by=seat, names=self.names)
        except cr.IllegalAction as error:
            return [Post(name, render.message(error.violation, names=self.names, lang=self.lang))]
        except cr.ParseError as error:
            # Typed moves are English, and so is what is wrong with one.
            cause = str(error) if self.lang == "en" and not text.isdigit() else "?"
            return gathered([Post(name, cause), *self._menu(seat)])
        return self._play(seat, move)

    def _play(self, seat: int, move: Sequence[cr.Action]) -> list[Post]:
        self.table, reply = self.table.submit_all(seat, move, seen=self.told, now=0)
        answer = Post(self.names[seat], render.message(reply, names=self.names, lang=self.lang))
        posts = [] if reply.status == "played" else [answer]
        return gathered(posts + (self.news(seat) if self.table.state.step > self.told else []))

    def _for_the_group(self) -> Iterator[Post]:
        """Tell of the deal, and then of each turn once it is over."""
        views = self.table.views(None, after=max(self.posted - 1, -1))
        score = views[-1].score
        if self.posted < 0 or score or len({view.turn for view in views}) > 1:
            yield from (Post(None, line.public) for line in self._lines(None, self.posted))
            self.posted = views[-1].step
        if score:
            yield Post(None, render.explain(score, names=self.names, lang=self.lang))

    def _for_a_person(self, seat: int, *, has_moved: bool) -> Iterator[Post]:
        """Tell their secrets. Whoever has moved, or may, also reads what the group has not."""
        name, view = self.names[seat], self.table.view(seat)
        cannot_wait = (has_moved or view.legal_actions) and self.posted < view.step
        for line in self._lines(seat, self.told):
            if line.text != line.public or cannot_wait:
                yield Post(name, line.text)
        self.opened[seat] = [render.menu(view, names=self.names, lang=self.lang)]
        if view.legal_actions:
            yield Post(name, render.text(view, names=self.names, lang=self.lang))
            yield from self._menu(seat)

    def _lines(self, seat: int | None, after: int) -> Iterator[render.Line]:
        for view in self.table.views(seat, after=after):
            yield from render.lines(view, names=self.names, lang=self.lang)

    def _menu(self, seat: int) -> list[Post]:
        levels = self.opened[seat]
        rows = [f"{number}. {choice.label}" for number, choice in enumerate(levels[-1], 1)]
        rows += [f"{BACK}. \N{LEFTWARDS ARROW}"] if levels[1:] else []
        return [Post(self.names[seat], "\n".join(rows))] if rows else []


def show(posts: list[Post]) -> None:
    """Print posts. A private one has its reader's name in the margin."""
    for post in posts:
        for line in post.text.splitlines():
            print(line if post.to is None else f"  @{post.to}  {line}", flush=True)


def main() -> None:
    """Play one game, with a line of input for each message."""
    parser = argparse.ArgumentParser(description="Play a game as a group chat would.")
    parser.add_argument("game")
    parser.add_argument("people", nargs="+", metavar="NAME")
    parser.add_argument("--bots", nargs="*", default=[], metavar="NAME")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seed")
    given = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe would have no suit signs.
    try:
        chat = Chat(given.game, given.people, given.bots, given.lang, given.seed)
        show(chat.news())
    except cr.InvalidSetup as error:
        parser.error(str(error))
    while not cr.is_over(chat.table.state) and (line := sys.stdin.readline()):
        name, colon, text = line.partition(":")
        show(chat.hear(name.strip(), text) if colon else chat.hear(given.people[0], line))


if __name__ == "__main__":
    main()
