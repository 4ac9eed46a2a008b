"""The words of Cambiazo's refusals, replies and scores. Their codes and parameters never change."""

from cardrules.core.messages import Plural, Wording

# A turn
TURN_LOST = Wording("cambiazo/turn-lost", "{seat} has lost this turn for a wrong declaration.")
BEGIN_THE_TURN = Wording("cambiazo/begin-the-turn", "A turn begins with a draw or a take.")
ALREADY_DRAWN = Wording("cambiazo/already-drawn", "This turn has had its card.")
NOTHING_TO_TAKE = Wording("cambiazo/nothing-to-take", "There is no discard to take.")
ONLY_DISCARD = Wording(
    "cambiazo/only-discard", "After a wrong declaration, only a discard remains."
)
ONE_OF_EACH = Wording("cambiazo/one-of-each", "A turn has one look and one exchange.")
ONE_OF_EITHER = Wording(
    "cambiazo/one-of-either", "A turn has one look or one exchange, and no more."
)
NOT_IN_HAND = Wording("cambiazo/not-in-hand", "{card} is not in {seat}'s hand.")
TURN_ENDED = Wording("cambiazo/turn-ended", "{seat}'s discard has ended the turn.")

# Sabotage
SABOTAGE_FIRST = Wording(
    "cambiazo/sabotage-first", "{seat} has begun a sabotage, and the game waits for it."
)
NO_SABOTAGE = Wording("cambiazo/no-sabotage", "{seat} has no sabotage open.")
NO_SABOTAGE_FOR_QUINTET = Wording(
    "cambiazo/no-sabotage-for-quintet", "A quintet earns no sabotage."
)
SABOTAGE_LAPSED = Wording(
    "cambiazo/sabotage-lapsed", "{seat}'s chance to sabotage went when the next turn began."
)
NO_PICK_LEFT = Plural(
    "cambiazo/no-pick-left",
    "A group of {count} moves at most {count} card.",
    "A group of {count} moves at most {count} cards.",
)
ALREADY_PICKED = Wording("cambiazo/already-picked", "{place} is picked already.")
OWN_ROW_PICKED = Wording("cambiazo/own-row-picked", "The saboteur's own row is never picked.")
ONE_VICTIM = Wording("cambiazo/one-victim", "Only a group of one colour reaches several opponents.")
TOO_FEW_PICKED = Wording("cambiazo/too-few-picked", "At least two cards must be picked first.")
ARRANGE_THE_PICKED = Wording(
    "cambiazo/arrange-the-picked", "An arrangement names {places}, each once."
)

# At a live table
AFTER_THE_SABOTAGE = Wording(
    "cambiazo/after-the-sabotage", "Your turn will begin as soon as the sabotage is over."
)

# The score
GROUPS_MADE = Plural(
    "cambiazo/groups-made", "{seat} has made {count} group.", "{seat} has made {count} groups."
)
NO_QUINTET = Wording("cambiazo/no-quintet", "The turn limit came before any quintet.")
FIRST_QUINTET = Wording("cambiazo/first-quintet", "{seat} was the first to complete the quintet.")
FIRST_QUINTET_OF_THE_REST = Wording(
    "cambiazo/first-quintet-of-the-rest",
    "{seat} was the first of the rest to complete the quintet.",
)
MOST_GROUPS = Wording("cambiazo/most-groups", "Of the rest, {seats} made the most groups.")
