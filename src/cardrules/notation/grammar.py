"""Reading the sentences of a line. Each gets its one meaning, or a refusal that says why not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from cardrules.core.actions import AIM, PLACES, Action, Move, parts_of, write_action
from cardrules.core.cards import Card
from cardrules.core.errors import ParseError
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.text import is_slip, listed, quoted, shortened
from cardrules.notation.cards import CARD_WORDS, number_fault_at
from cardrules.notation.forms import SUBJECT, TAIL, Form, Story, Words, every_form
from cardrules.notation.meanings import Meaning, meaning_of
from cardrules.notation.names import Roster
from cardrules.notation.numbers import Numbers
from cardrules.notation.patterns import Fit, Point, Search, compiled, search, tenses, verbs_in
from cardrules.notation.phrases import Phrase, Statement
from cardrules.notation.readers import BEFORE, JOINERS, STOPS, Text, Verbs
from cardrules.notation.tokens import misread, tokenize

_NOUNS: dict[object, str] = {Card: "card from the hand", Place: "place", int: "number"}
_EXAMPLES: dict[object, str] = {Card: "KH", PLACES: "B2 B1", AIM: "5", int: "1"}
_NAME_AND_VERB = ": write a seat and a verb, or a name and a verb"
_MOST_ADVICE = _MOST_MENDS = _MOST_FAULTS = 4


class Sentence(NamedTuple):
    """Part of a line, and the move that it tells, if it tells one."""

    text: str
    phrase: Phrase | None


class _Fault(NamedTuple):
    cause: str
    #: The whole line with this mended, in each way that may be meant.
    mends: Sequence[str] = ()
    #: What to add to the cause if no mended line can be read.
    otherwise: str = ""


class Grammar:
    """The forms of one game, ready to be searched."""

    def __init__(self, kinds: Sequence[type[Move]], words: Words) -> None:
        statements = (it.kind for it in words.forms if issubclass(it.kind, Statement))
        self.kinds, self.words = kinds, words
        self._forms = [*every_form([*kinds, *dict.fromkeys(statements)], words)]

    @cached_property
    def start(self) -> Point:
        """The point at which a sentence begins."""
        after_subject, whole = list[Point](), list[Point]()
        for form in self._forms:
            tails = " | ".join(filter(None, [self.words.tails.get(form.kind), TAIL]))
            point = compiled(f"({form.pattern}) {{{tails}}}", form)
            (after_subject if form.has_subject else whole).append(point)
        return Point(follow=[compiled(SUBJECT, None, after_subject), *whole])

    @cached_property
    def verbs(self) -> Verbs:
        """The verbs with which its moves are told."""
        moves = (it.pattern for it in self._forms if issubclass(it.kind, Move))
        each = [tenses(verb) for verb in verbs_in(" ".join(moves))]
        past = {word for _, _, *rest, _ in each for word in rest}
        return Verbs(
            {it for verb in each for it in verb},
            past,
            past | {it[1] for it in each},
            self.words.cries,
        )


grammar_of = cached(Grammar)


@dataclass(frozen=True)
class Reader:
    """Reads what is written of one game, among these players."""

    grammar: Grammar
    roster: Roster
    numbers: Numbers
    #: Whether the text is a move that is being played, and so names only what its action has.
    is_live: bool = False

    def read(self, line: str, story: Story) -> tuple[list[Sentence], Story]:
        """Return a line's sentences, and the story after them."""
        sentences, after, faults = self._read(line, story)
        if not faults:
            return sentences, after
        mended = islice(self._mended(faults[0], story, _MOST_MENDS), _MOST_ADVICE**2)
        by_meaning = dict(reversed([*mended]))
        if advice := [*reversed(by_meaning.values())][:_MOST_ADVICE]:
            raise misread(faults[0].cause, advice)
        remark = "" if self.is_live else ". Leave out any words that tell no move"
        raise misread(". Also, ".join(fault.cause + fault.otherwise for fault in faults) + remark)

    def _mended(self, fault: _Fault, story: Story, mends_left: int) -> Iterator[tuple[object, str]]:
        """Give each mended line that can be read, after what it then means."""
        for line in fault.mends[:_MOST_ADVICE] if mends_left else ():
            sentences, _, faults = self._read(line, story)
            if faults:
                yield from self._mended(faults[0], story, mends_left - 1)
            else:
                yield tuple(it.phrase for it in sentences), line

    def _read(self, line: str, story: Story) -> tuple[list[Sentence], Story, list[_Fault]]:
        tokens = tokenize(line, self.numbers)
        at, sentences, faults = 0, list[Sentence](), list[_Fault]()
        while (at == 0 or tokens[at].key) and len(faults) < _MOST_FAULTS:
            text = Text(line, tokens, self.roster, self.grammar.verbs, self.is_live, story.writer)
            found = search(self.grammar.start, tokens, at, text.read)
            end, meanings = self._longest(found, text, story)
            start, stop = tokens[at].start, tokens[end - 1].end
            if len(meanings) == 1:
                sentences.append(Sentence(line[start:stop], meanings[0].phrase))
                story = meanings[0].story
            elif meanings:
                faults.append(self._ambiguity(line, start, stop, meanings))
                story = meanings[0].story
            else:
                end = end or max([*(fit.end for fit in found.tried), *found.refusals])
                faults.append(self._fault(text, found, at, end))
                end = next(n for n in range(end, len(tokens)) if text.key(n) in STOPS)
                subjects = (it for it, _ in self.roster.seats_at(tokens, at) if not found.refusals)
                story = story._replace(player=next(subjects, story.player))
            end += text.key(end) == BEFORE
            while text.key(end) and text.key(end) in JOINERS:
                end += 1
            if not (at := end):
                break
        return sentences, story, faults

    def _longest(self, found: Search, text: Text, story: Story) -> tuple[int, list[Meaning]]:
        """Return where the sentence ends, and each thing that it may mean."""
        whole = [fit for fit in found.whole if text.key(fit.end) in (*JOINERS, BEFORE)]
        for end in sorted({fit.end for fit in whole}, reverse=True):
            meanings: dict[Phrase | None, Meaning] = {}
            by_name = set[Phrase | None]()
            for point, _, roles in (fit for fit in whole if fit.end == end):
                try:
                    meaning = meaning_of(point.meaning, roles, story)
                except ParseError as error:
                    found.refusals[end] = error.message
                    continue
                if meaning and self.is_live and not _is_playable(meaning.phrase):
                    found.refusals.setdefault(end, _only_the_action(point.meaning))
                elif meaning:
                    meanings[meaning.phrase] = meaning
                    if isinstance(dict(roles).get("player"), int):
                        by_name.add(meaning.phrase)
            # A form that knows these very words says more of them than a remark or an aside does.
            moves = [it for it in meanings.values() if it.phrase]
            moves = [it for it in moves if it.phrase and it.phrase.before is not None] or moves
            # A player may be named He, or So.
            moves = [it for it in moves if it.phrase in by_name] or moves
            if meanings or end in found.refusals:
                return end, moves or [*meanings.values()]
        return 0, []

    def _ambiguity(self, line: str, start: int, stop: int, meanings: list[Meaning]) -> _Fault:
        each = sorted(it.phrase.text(self.roster.name_of) for it in meanings if it.phrase)
        return _Fault(
            f"{quoted(line[start:stop])} may mean more than one move",
            [line[:start] + text + line[stop:] for text in each],
            f": {shortened(listed(each, 'or'))}",
        )

    def _fault(self, text: Text, found: Search, start: int, at: int) -> _Fault:
        """Explain the token that no form gets past."""
        token, fits = text.tokens[at], [fit for fit in found.tried if fit.end == at]
        line = text.line
        before, rest = line[: token.start], line[token.end :]
        if at in found.refusals:
            return _Fault(found.refusals[at])
        if at > start and (cause := number_fault_at(text.tokens, at)):
            return _Fault(cause)
        if any(")" in fit.point.next.words and fit.point.meaning for fit in fits):
            if token.key in JOINERS or token.key == "->":
                closed = f"{before.rstrip()}){line[len(before.rstrip()) :]}"
                return _Fault("a bracket is open", [closed])
            return _Fault(f"{quoted(token.text)} is not a card")
        verbs = self.grammar.verbs.every
        # A word that means something is no slip: to change it would change the story.
        is_known = token.key in verbs or text.is_a_person(at)
        known = [*sorted(verbs), *CARD_WORDS] if len(token.key) > 2 else []
        words = () if is_known else (*known, *self.roster.names)
        slips = [it for it in words if is_slip(token.key, it.lower())]
        mends = [before + word + rest for word in _nearest(token.key, slips)]
        said = (it.key for it in text.tokens[start : at + 1])
        hints = self.grammar.words.hints
        hint = next((hints[verb] for it in said for verb in hints if it in tenses(verb)), None)
        kinds = {fit.point.meaning.kind for fit in fits if fit.point.meaning}
        if kind := next((it for it in self._moves if it in kinds), None):
            own = [fit for fit in fits if fit.point.meaning and fit.point.meaning.kind is kind]
            advice = f": did you mean {hint}?" if hint and self.is_live else self._usage(kind)
            return _Fault(_no_part(text, start, at, own), mends, advice)
        if token.key in JOINERS:
            return _Fault(f"{_said(text, start, at)} tells no move", (), _NAME_AND_VERB)
        is_named = any("player" in dict(fit.roles) for fit in fits)
        if not is_named and text.key(at + 1) in self.grammar.verbs.every:
            return _Fault(self.roster.unknown(token.text), mends)
        if token.key in verbs:
            return _Fault(_not_understood(text, start, at))
        plain = listed((it.verb for it in self.grammar.kinds if issubclass(it, Action)), "or")
        return _Fault(f"unknown verb {quoted(token.text)}", mends, f": use {hint or plain}")

    @cached_property
    def _moves(self) -> list[type[Any]]:
        own = (form.kind for form in self.grammar.words.forms if issubclass(form.kind, Move))
        return [*self.grammar.kinds, *own]

    def _usage(self, kind: type[Move]) -> str:
        examples = () if self.is_live else self.grammar.words.examples.get(kind, ())
        return f": write it like {listed(examples, 'or')}" if examples else _usage(kind)


def _nearest(word: str, others: Sequence[str]) -> list[str]:
    """Return those that are most like a word. One with the same letters is likest."""
    likeness = {
        it: SequenceMatcher(None, word, it.lower()).quick_ratio()
        for it in others
        if it.lower() != word
    }
    return [it for it in likeness if likeness[it] == max(likeness.values())]


def _is_playable(phrase: Phrase | None) -> bool:
    """Tell whether a phrase is an action and no more. To check a claim would tell a secret."""
    if phrase is None or not issubclass(phrase.kind, Action):
        return False
    claims = (phrase.seen, phrase.drawn, phrase.held, (phrase.to, phrase.before) != (None, None))
    return not any(claims) and all(spot.place and not spot.card for spot in phrase.spots)


def _only_the_action(form: Form) -> str:
    if not issubclass(form.kind, Action):
        return "this is not an action"
    return f"a place needs its slot, and a card that is shown goes unsaid{_usage(form.kind)}"


def _no_part(text: Text, start: int, at: int, fits: list[Fit]) -> str:
    token, kind = text.tokens[at], fits[0].point.meaning.kind
    given = {role for fit in fits for role, _ in fit.roles}
    wanted = (it for it in parts_of(kind)[1:] if it.type not in (AIM, PLACES))
    lacking = next((_NOUNS.get(it.type, it.name) for it in wanted if it.name not in given), None)
    is_over = token.key in (*JOINERS, ")")
    if text.key(at - 1) in ("->", "("):
        mark = "the arrow" if text.key(at - 1) == "->" else "the bracket"
        return f"no card follows {mark}" if is_over else f"{quoted(token.text)} is not a card"
    if is_over:
        said = _said(text, start, at)
        return f"{kind.verb} lacks a {lacking}" if lacking else f"{said} does not say enough here"
    if lacking and text.key(at - 1) in text.verbs.every:
        return f"{quoted(token.text)} is not a {lacking}"
    return _not_understood(text, start, at)


def _not_understood(text: Text, start: int, at: int) -> str:
    said = _said(text, max(start, at - 4), at)
    return f"{quoted(text.tokens[at].text)} is not understood after {said}"


def _said(text: Text, start: int, end: int) -> str:
    return quoted(text.line[text.tokens[start].start : text.tokens[end].start].strip())


def _usage(kind: type[Move]) -> str:
    if not issubclass(kind, Action):
        return ""
    places = (Place(number, number) for number in range(len(parts_of(kind))))
    examples = {
        it.name: next(places) if it.type is Place else _EXAMPLES.get(it.type) or next(iter(it.type))
        for it in parts_of(kind)[1:]
    }
    return f": write it like {write_action(kind, 0, examples)}"
