"""The stored form of a survey that is under way. ``docs/guides/surveys.md`` describes it."""

import json
import zlib
from functools import partial
from typing import NamedTuple, cast

from cardrules import ParseError, camicia
from cardrules.contracts.json_node import Node
from cardrules.json.derivation import object_shape
from cardrules.json.document import MAX_BYTES, open_document, within_limit
from cardrules.json.shapes import check_labels
from cardrules.sim.results import CHUNK
from cardrules.sim.surveys import Survey

_LABELS: dict[str, int | str] = {"format": "cardrules-survey-checkpoint", "version": 1}
_RULES = object_shape(camicia.Rules, "camicia")


class Checkpoint(NamedTuple):
    """How far a survey has come."""

    #: How many deals were asked for.
    target: int
    #: The survey of those that are finished, which are the seed's first.
    so_far: Survey


def write_checkpoint(checkpoint: Checkpoint) -> bytes:
    """Return the bytes of its file."""
    so_far = checkpoint.so_far
    members = {
        **_LABELS,
        "rules": _RULES.plain(so_far.rules),
        "seed": so_far.seed,
        "target": checkpoint.target,
        "count": so_far.count,
        "leader_wins": so_far.leader_wins,
        "longest": so_far.longest and str(so_far.longest),
        "endless": [str(deal) for deal in so_far.endless],
        "cards_histogram": so_far.cards_histogram,
        "tricks_histogram": so_far.tricks_histogram,
    }
    signed = members | {"crc32": _crc32(members)}
    # One byte is left for the end of the line.
    return f"{within_limit(signed, MAX_BYTES - 1, 'the checkpoint')}\n".encode()


def read_checkpoint(data: bytes) -> Checkpoint:
    """Read a file's bytes.

    :raises ParseError: if they are not a checkpoint, or not as it was written.
    """
    node = open_document(data)
    node.require("format" in node, "this is not a survey's checkpoint")
    check_labels(node, _LABELS)
    rules = cast("camicia.Rules", _RULES.read(node["rules"]))
    deal, target = partial(_read_deal, rules), node["target"].integer(1)
    so_far = Survey(
        rules=rules,
        seed=node["seed"].text(),
        count=node["count"].integer(0, target),
        leader_wins=node["leader_wins"].integer(),
        longest=node["longest"].unless_null(deal),
        endless=node["endless"].each(deal),
        cards_histogram=node["cards_histogram"].each(Node.integer),
        tricks_histogram=node["tricks_histogram"].each(Node.integer),
    )
    node.only([*_LABELS, *vars(so_far), "target", "crc32"])
    members = {key: node[key].value for key in node.names() if key != "crc32"}
    is_intact = node["crc32"].integer() == _crc32(members)
    node["crc32"].require(is_intact, "the file was damaged or edited after it was written")
    can_go_on = so_far.count == target or so_far.count % CHUNK == 0
    node["count"].require(can_go_on, f"this is neither the target nor a multiple of {CHUNK:,}")
    return Checkpoint(target, so_far)


def _read_deal(rules: camicia.Rules, node: Node) -> camicia.Deal:
    text = node.text()
    try:
        return camicia.parse_deal(text, rules=rules)
    except ParseError as error:
        raise node.refusal(error.message) from None


def _crc32(members: object) -> int:
    """Sum the values and not the file's bytes, which an editor or Git may lay out anew."""
    return zlib.crc32(json.dumps(members, sort_keys=True, separators=(",", ":")).encode())
