"""The words of Camicia's refusals and scores. Their codes and parameters never change."""

from cardrules.core.messages import Plural, Wording

# Refusals
STILL_OWES = Plural(
    "camicia/still-owes", "{seat} still owes {count} card.", "{seat} still owes {count} cards."
)
FLIPS_NEXT = Wording("camicia/flips-next", "After a plain card, {seat} flips.")
COLLECTOR_LEADS = Wording("camicia/collector-leads", "{seat} collected the pile, and leads.")
LEADS = Wording("camicia/leads", "{seat} leads.")

# The score
_FLIPS = Plural("camicia/flips", "{count} card", "{count} cards")
_TRICKS = Plural("camicia/tricks", "{count} trick", "{count} tricks")


def _length(flips: int, tricks: int, **_: object) -> dict[str, object]:
    return {"length": (_FLIPS(count=flips), _TRICKS(count=tricks))}


HOLDS = Plural("camicia/holds", "{seat} holds {count} card.", "{seat} holds {count} cards.")
RAN_OUT = Wording("camicia/ran-out", "{seat} ran out of cards after {length}.", pieces=_length)
ENDLESS = Wording(
    "camicia/endless",
    "A position came round again after {length}, so the game would never end.",
    pieces=_length,
)
