"""OpenSpiel's observers: a seat's strings and tensor, or the public strings."""

from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

import cardrules as cr
from cardrules.adapters.openspiel.information import information_state, observation
from cardrules.adapters.openspiel.tree import Node, Tree
from cardrules.core.seats import as_seat


class Observer:
    """Only a seat's observation has a tensor: a whole history has no useful bound on its size."""

    def __init__(self, tree: Tree, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise cr.InvalidSetup(
                "an observer must have public_info, and the private_info of one player or of none"
            )
        self._is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._describe = information_state if kind.perfect_recall else observation
        self.tensor: NDArray[np.float32] | None = None
        self.dict = {}
        if not (kind.perfect_recall or self._is_public):
            layout = tree.encoding.observation_layout
            self.tensor = np.zeros(layout.high.shape, np.float32)
            self.dict = layout.unpack(self.tensor)

    def set_from(self, state: Any, player: int) -> None:
        """Fill the tensor, which is all zeros until the cards are dealt."""
        node: Node = state._node
        seat = as_seat(player, node.tree.players, "player")
        if self.tensor is None:
            return
        self.tensor.fill(0)
        if node.steps:
            # An action that waits for chance has all of its numbers, and has no part in a tensor.
            begun = () if node.pile else node.begun_by(seat)
            node.tree.encoding.fill(self.dict, node.steps[-1].view(seat), seat, begun)

    def string_from(self, state: Any, player: int) -> str:
        """Return the observation or the information state as text."""
        node: Node = state._node
        seat = None if self._is_public else as_seat(player, node.tree.players, "player")
        return self._describe(node.steps, seat, node.begun_by(seat))
