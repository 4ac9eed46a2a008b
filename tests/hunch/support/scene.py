from cardrules.kit.scene import TO_BEGIN, Scenery, draw_pile

SCENERY = Scenery(
    piles=lambda view: [draw_pile(50)],
    status=lambda view: [TO_BEGIN(seat=view.turn)],
    row=lambda view, seat: [view.cards[seat]],
)
