"""A program written against a release keeps working."""

import argparse
from copy import deepcopy

import pytest

from released.breaks import ACCEPTED, breaks, of_parameters, unaccepted
from released.frozen import RELEASES, read
from released.samples import ROOT
from released.surface import commands, parameters, surface


def test_today_has_all_that_was_released_but_for_the_accepted_breaks():
    today = surface()
    found = [line for release in RELEASES for line in breaks(read(release, "surface"), today)]
    assert unaccepted(found, ACCEPTED, (ROOT / "CHANGELOG.md").read_text("utf-8")) == []


@pytest.mark.parametrize(
    ("found", "changelog", "fault"),
    [
        (["f: it is gone"], "### Before you upgrade\n- `f` is gone. Call\n  `g`.\n", None),
        (["f: it is gone", "h: x"], "### Before you upgrade\n- `f`: Call `g`.", "not listed: h"),
        ([], "### Before you upgrade\n- `f` is gone. Call `g`.", "listed, but no break"),
        (["f: it is gone"], "### Before you upgrade\n- `f` is gone.", "the changelog"),
        (["f: it is gone"], "### Before you upgrade\n- `f` is gone.\n- Call `g`.", "the changelog"),
        (["f: it is gone"], "### Before you upgrade\n### New\n- `f`: Call `g`.", "the changelog"),
    ],
)
def test_a_break_must_be_listed_and_told_with_its_step(found, changelog, fault):
    accepted = {"f": {"breaks": ["f: it is gone"], "step": "Call `g`."}}
    faults = unaccepted(found, accepted, changelog)
    assert [it.startswith(fault) for it in faults] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("path", "change", "named"),
    [
        ("names", lambda part: part.pop("cardrules.observe"), "observe: it is gone"),
        ("names", lambda part: part.pop("cardrules.Record.of"), "Record.of: it is gone"),
        ("names/cardrules.cambio.Stick/parameters", list.reverse, "positional order"),
        ("names/cardrules.Rank/order", list.reverse, "Rank: the order"),
        ("names/cardrules.View/order", list.pop, "View: score is gone"),
        ("names/cardrules.Outcome.ILLEGAL", lambda part: part.update(value="foul"), "foul"),
        ("names/cardrules.cambio.Action/includes", list.pop, "Take is gone"),
        ("names/cardrules.ParseError/includes", list.clear, "ValueError is gone"),
        ("commands", lambda part: part.pop("cardrules survey"), "survey: it is gone"),
        ("commands/server.py/parameters", list.pop, "--pace is gone"),
        ("clauses", lambda part: part.pop("cambio.tie"), "cambio.tie is gone"),
        ("codes", lambda part: part["core/wins"].clear(), "core/wins.seat is gone"),
        ("house_rules/cambio", lambda part: part.update(red_king=-2), "red_king was -1"),
        ("spaces/camicia", lambda part: part.update(actions=2), "actions was 1"),
    ],
)
def test_a_break_is_found_in_each_part(path, change, named):
    old = read("v2", "surface")
    part = new = deepcopy(old)
    for key in path.split("/"):
        part = part[key]
    change(part)
    assert named in "\n".join(breaks(old, new))


@pytest.mark.parametrize(
    ("new", "named"),
    [
        (lambda a, b=1, more=0, *, c, also=0, d=2, _own: None, None),
        (lambda a=0, b=1, *rest, c=0, d=2, **others: None, None),
        (lambda a, b=1, d=2, *, c: None, None),
        (lambda a, b=1, *, c: None, "d is gone"),
        (lambda z, b=1, *, c, d=2: None, "a is gone"),
        (lambda b=1, a=0, *, c, d=2: None, "the positional order"),
        (lambda a, more=0, b=1, *, c, d=2: None, "the positional order"),
        (lambda a, b=1, *, d=2, c: None, "the order"),
        (lambda a, /, b=1, *, c, d=2: None, "a was positional_or_keyword"),
        (lambda a, b=2, *, c, d=2: None, "the default of b"),
        (lambda a, b=True, *, c, d=2: None, "the default of b"),
        (lambda a, b=1, *, c, d: None, "d is now required"),
        (lambda a, b=1, *, c, d=2, more: None, "more is new and required"),
    ],
)
def test_a_signature_may_only_grow(new, named):
    found = list(of_parameters(parameters(lambda a, b=1, *, c, d=2: None), parameters(new)))
    assert found[0].startswith(named) if named else found == []


def with_a_flag(**options):
    parser = argparse.ArgumentParser()
    parser.add_argument("--level", **dict(choices=["easy", "strong"], default="easy") | options)
    return commands("play", parser)["play"]["parameters"]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (dict(choices=["easy", "fair", "strong"], nargs="?"), None),
        (dict(choices=["easy"]), "--level strong is gone"),
        (dict(default="strong"), "the default of --level"),
        (dict(required=True), "--level is now required"),
        (dict(nargs=2), "--level took"),
    ],
)
def test_a_flag_may_only_take_more(options, named):
    found = list(of_parameters(with_a_flag(), with_a_flag(**options)))
    assert found[0].startswith(named) if named else found == []
