"""What a clause is, and the clauses that hold in every game."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Clause:
    """One rule of a game, or one house rule."""

    #: Its stable id, such as ``cambio.stick-once`` or ``cambio.rules.lock_caller``.
    id: str
    #: A heading of a few words.
    title: str
    #: The part of the rulebook that it stands in, such as ``Sticking``.
    section: str
    #: For one of many house rules, what it is about, such as ``Powers``; otherwise ``None``.
    topic: str | None = field(default=None, repr=False)
    #: What the published rules say, in our words; ``None`` if they are silent.
    published: str | None = None
    #: What we add; ``None`` if the published rules are enough.
    ruling: str | None = None
    #: Why we rule so; ``None`` if there is no ruling.
    reason: str | None = None

    @property
    def text(self) -> str:
        """The published part and the ruling together."""
        return " ".join(part for part in (self.published, self.ruling) if part)


_EVERY_GAME = "Every game"

CLAUSES = (
    Clause(
        id="core.wrong-seat",
        title="Acting for another",
        section=_EVERY_GAME,
        ruling="A player acts only in their own name, and a spectator does not act at all.",
        reason="This is checked before anything else, so that trying another player's moves "
        "tells nobody what that player holds.",
    ),
    Clause(
        id="core.wrong-game",
        title="A move of another game",
        section=_EVERY_GAME,
        ruling="Only the moves of the game being played can be made in it.",
        reason="The games share words such as draw and take, but not their meanings.",
    ),
    Clause(
        id="core.game-over",
        title="After the end",
        section=_EVERY_GAME,
        ruling="Once the game is over, neither a player nor a referee can change it.",
        reason="By then every card is face up, so no move could be a fair one.",
    ),
    Clause(
        id="core.no-such-place",
        title="Seats and places",
        section=_EVERY_GAME,
        ruling="A move must come from a seat at the table, and each place that it names must "
        "hold a card. Seats are A, B, C and so on in play order; B3 is the third slot of seat B.",
        reason="Pointing at nothing is a slip and gains nothing, so it is refused and not fined.",
    ),
    Clause(
        id="core.out-of-turn",
        title="Out of turn",
        section=_EVERY_GAME,
        ruling="Unless a clause allows otherwise, only the player whose turn it is may act.",
        reason="The published rules take turn order for granted, and set no price for breaking it.",
    ),
    Clause(
        id="core.forfeit",
        title="Forfeit",
        section=_EVERY_GAME,
        ruling="A referee may rule that a player forfeits. The game ends there, as abandoned. "
        "That player cannot win, and the others are ranked as they stand by the game's own rule.",
        reason="A table needs a result when someone leaves, and leaving must be no way to win.",
    ),
)
