"""The clauses of Cambiazo."""

from cardrules.core.clauses import Clause

_SET_UP = "Set-up"
_A_TURN = "A turn"
_GROUPS = "Groups"
_SABOTAGE = "Sabotage"
_HOUSE_RULES = "House rules"

CLAUSES = (
    Clause(
        id="cambiazo.pack",
        title="Players and packs",
        section=_SET_UP,
        published="The game is for two, three or four. Two players use a single pack, and three "
        "or four use two.",
        ruling="A pack is 52 cards and 2 jokers. A single pack without jokers is not allowed.",
        reason="A single pack has only four cards of a rank, so its every quintet needs a joker. "
        "It follows that a player who holds on to both jokers cannot be beaten, and that with one "
        "each, two players can block each other for ever. For a serious game use two packs "
        "(packs=2).",
    ),
    Clause(
        id="cambiazo.deal",
        title="The deal",
        section=_SET_UP,
        published="Everyone is dealt four cards: two to hold as a hand, and two that lie face down "
        "as a row. What is left over is the draw pile.",
        ruling="Seat A gets its hand and then its row, then seat B, and so on. No one looks at a "
        "row as it is dealt, not even its owner, and a hand stays its holder's secret until the "
        "game is over. No card is turned up to start the discards. Seat A plays first, unless "
        "another is chosen.",
        reason="The published rules do not say who starts. With a fixed order, the same pack "
        "always gives the same game. A row starts unknown because finding out what it holds is "
        "what looking and exchanging are for.",
    ),
    Clause(
        id="cambiazo.draw",
        title="Draw or take",
        section=_A_TURN,
        published="Your turn starts with one new card for your hand: either draw it from the "
        "draw pile, or take the card on top of the discards.",
    ),
    Clause(
        id="cambiazo.look",
        title="Looking",
        section=_A_TURN,
        published="You may look at one of the cards in your own row.",
    ),
    Clause(
        id="cambiazo.exchange",
        title="Exchanging",
        section=_A_TURN,
        published="You may lay a card from your hand in your own row, and pick up into your hand "
        "the card that it replaces.",
        ruling="The other players see which slot changed, but not the face of either card. Cards "
        "in a hand stay in order: a drawn or taken card joins at the end, and one from the row "
        "fills the gap left by the card laid down. If you hold the same card twice, the earlier "
        "copy is the one that goes.",
        reason="That is just what the others would see at a real table. A hand has an order so "
        "that the same moves always lead to the same position.",
    ),
    Clause(
        id="cambiazo.one-action",
        title="One look or one exchange",
        section=_A_TURN,
        published="Looking and exchanging are both open to you between your draw and your discard.",
        ruling="Once you have your new card, you get a single look or a single exchange, not "
        "both. You need not use either.",
        reason="The published rules do not say how many of these a turn may have, so the limit is "
        "ours. Without it, a player could see and rebuild a whole row in one turn, and would have "
        "nothing to remember.",
    ),
    Clause(
        id="cambiazo.discard",
        title="Discarding",
        section=_A_TURN,
        published="To end your turn, put a card from your hand on the discards.",
        ruling="It goes face up. Any card of your hand will do, including the one that you have "
        "just drawn or taken.",
        reason="The next player may take the card, and so needs to see it. Nothing published "
        "forbids discarding the new card, and otherwise a useless draw would force a player to "
        "give up a card worth keeping.",
    ),
    Clause(
        id="cambiazo.reshuffle",
        title="An empty draw pile",
        section=_A_TURN,
        ruling="If a card must be drawn or dealt and the draw pile has none, the top discard "
        "stays where it is and the others are shuffled to make a new draw pile. This can happen "
        "partway through dealing a new row.",
        reason="A game can outlast the pack. The top discard is kept because a player may want "
        "to take it.",
    ),
    Clause(
        id="cambiazo.declare",
        title="Declaring",
        section=_GROUPS,
        published="A player who has made a group must declare it before that turn ends. To "
        "declare, announce which group it is, such as a pair or a trio, and turn your row up.",
        ruling="We depart from that duty: you never have to declare, though a group counts only "
        "once you do. You may declare once in a turn, after you draw or take and before you "
        "discard, even without knowing what your cards are. You need not name the group.",
        reason="A rule that made you declare would give away cards that you had not seen, and "
        "nobody at a table can check what you remember. The length of your row already tells which "
        "group you claim.",
    ),
    Clause(
        id="cambiazo.group",
        title="What makes a group",
        section=_GROUPS,
        published="A group is made in your row, of cards that share a rank. A joker can stand for "
        "one of them, but no group may hold two jokers.",
        ruling="The group must be your whole row. Cards in your hand do not count towards it.",
        reason="The published rules have you show your row to prove a group, and deal you just as "
        "many cards for it as the next group needs.",
    ),
    Clause(
        id="cambiazo.advance",
        title="A correct group",
        section=_GROUPS,
        published="If your row is a group, it goes to the discards and you are dealt a new row "
        "with one more card: a pair leads to a trio, then a quartet, then a quintet. You keep "
        "your whole hand that turn, so it is one card longer too.",
        ruling="The group is discarded first, from slot 1 upwards, which leaves its last card on "
        "top. Then the new row is dealt, unseen, and your turn is over. So between turns your "
        "hand and your row are the same length. Each group that you complete is one point, up "
        "to 4.",
        reason="The order settles which card the next player can take, and what a reshuffle "
        "holds. Points show how far each player got.",
    ),
    Clause(
        id="cambiazo.false-group",
        title="A wrong declaration",
        section=_GROUPS,
        published="If the row that you declare is not a group, you miss your next turn.",
        ruling="Its cards go face down again in the same slots, and the only move left in this "
        "turn is your discard. You are passed over exactly once, even when every player has a "
        "turn to miss. You may declare just to see your row, at the same price.",
        reason="The discard brings the hand back to the length of the row. Nobody can tell a "
        "mistake from a deliberate look, so the two cost the same, and a penalty should not "
        "vanish because others have earned one too.",
    ),
    Clause(
        id="cambiazo.quintet",
        title="The quintet wins",
        section=_GROUPS,
        published="Whoever first completes a group of five wins. The others may play out the "
        "round.",
        ruling="A quintet is complete when it is declared. We depart from the published rules in "
        "stopping the game at once, unless the house rule finish_round is in force. The five cards "
        "are discarded and no new row is dealt. When the game ends, every row and hand is turned "
        "up. If a forfeit ends it, the first of the other players to have made a quintet wins; "
        "failing that, whichever of them have the most groups share the win.",
        reason="Playing on cannot change who won, so it is left to tables that want it. Short of "
        "a quintet, the number of groups is the only measure of who is ahead.",
    ),
    Clause(
        id="cambiazo.sabotage",
        title="Sabotage",
        section=_SABOTAGE,
        published="Each correct group lets you change the order of one opponent's row, but you do "
        "not have to. You may move as many cards as there were in your group.",
        ruling="You may move fewer. Pick them one by one, each once, where everyone can see. "
        "When you have picked at least two, arrange them by naming them all in their new order: "
        "they fill the picked places from the earliest seat and slot to the latest. Until then "
        "you can skip, and every card stays where it was. No card is turned up, even for you.",
        reason="An opponent's row may be shorter than your group, so the full number cannot be "
        "required. The picks are open because a table would see which cards are touched.",
    ),
    Clause(
        id="cambiazo.sabotage-secret",
        title="The new order is secret",
        section=_SABOTAGE,
        ruling="Nobody but the saboteur learns how the picked cards were put back, and they may "
        "all go back where they were. The others can no longer be sure of any picked place, while "
        "the saboteur can follow the cards.",
        reason="If the cards could be followed, an attentive victim would lose nothing.",
    ),
    Clause(
        id="cambiazo.one-colour",
        title="A group of one colour",
        section=_SABOTAGE,
        published="If your group was entirely red or entirely black, you may pick from more than "
        "one opponent, and so move cards from one player's row to another's.",
        ruling="A joker counts as the same colour as the other cards of the group. Whatever the "
        "colours, you cannot pick from your own row.",
        reason="A joker already stands in for a rank, so it stands in for a colour as well. "
        "Sabotage is meant to hinder others, and not to fetch cards for yourself.",
    ),
    Clause(
        id="cambiazo.sabotage-lapses",
        title="Too late to sabotage",
        section=_SABOTAGE,
        published="Once the next turn has started, it is too late to sabotage.",
        ruling="A turn starts with its draw or take, even if it is the saboteur's own. But once a "
        "card has been picked, nobody may start a turn until the saboteur arranges or skips. "
        "Although the published rules give a sabotage for every group, there is none for a group "
        "made on the last turn of the game.",
        reason="The deadline has to be a moment that everyone can see, and a sabotage that has "
        "begun should not be cut off. Since a quick draw would cancel the chance, a live table "
        "should give the saboteur time to choose. After the last turn there is no play left to "
        "hinder.",
    ),
    Clause(
        id="cambiazo.rules.packs",
        title="Number of packs",
        section=_HOUSE_RULES,
        ruling="By default (None), two players use one pack and more players use two. Any number "
        "from 1 to 4 may be set instead, but three or four players need 2 or more.",
        reason="With a second pack a quintet needs no joker, so hoarding the jokers stops nobody.",
    ),
    Clause(
        id="cambiazo.rules.jokers",
        title="Jokers in a pack",
        section=_HOUSE_RULES,
        ruling="Each pack has 2 jokers by default, and may have from 0 to 4. A game with no "
        "jokers needs at least two packs.",
        reason="Real packs differ, and more jokers make groups easier to build.",
    ),
    Clause(
        id="cambiazo.rules.look_and_exchange",
        title="Both look and exchange",
        section=_HOUSE_RULES,
        ruling="Off by default: a turn has a look or an exchange. When it is on, a turn may have "
        "one of each, whichever first, but never two of the same.",
        reason="The published rules can be read as allowing both, and it makes a quicker game.",
    ),
    Clause(
        id="cambiazo.rules.open_sabotage",
        title="Open sabotage",
        section=_HOUSE_RULES,
        ruling="Off by default: the new order is the saboteur's secret. When it is on, everyone "
        "sees where each picked card goes, though still not its face.",
        reason="Some tables slide the cards in plain sight, and make following them the test.",
    ),
    Clause(
        id="cambiazo.rules.finish_round",
        title="Finishing the round",
        section=_HOUSE_RULES,
        ruling="Off by default: the first quintet ends the game. When it is on, the others go on "
        "playing, and the game ends when the turn would come to the player who started, or pass "
        "over them. The first quintet still wins alone, and no quintet earns a sabotage.",
        reason="The published rules offer it. It lets the later seats play the last round too, and "
        "add to their points. Withholding the sabotage is our own departure: a player who has "
        "finished has no race left to win.",
    ),
    Clause(
        id="cambiazo.rules.max_turns",
        title="A turn limit",
        section=_HOUSE_RULES,
        ruling="By default (None) there is no limit. With a number, 1 or more, the game ends when "
        "that many turns have been played by all the players together, not counting missed turns. "
        "If a quintet has been made by then, it wins as usual; otherwise nobody wins.",
        reason="Nothing else obliges the players to finish, so a game could go on without end.",
    ),
)
