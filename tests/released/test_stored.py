"""What a release stored keeps opening, and means what it meant."""

import json

import pytest

import cardrules as cr
import storage
from cardrules.sim.checkpoints import read_checkpoint, write_checkpoint
from released.frozen import (
    FIXTURES,
    RELEASES,
    WORDING,
    kind_named,
    losses,
    read,
    ruling_of,
    standing_of,
    status_of,
    view_of,
)
from released.samples import finished


def releases_with(name):
    return [release for release in RELEASES if (FIXTURES / release / f"{name}.json").exists()]


def each_stored(name):
    samples = [
        pytest.param(stored, id=f"{release}-{title}")
        for release in releases_with(name)
        for title, stored in read(release, name).items()
    ]
    return pytest.mark.parametrize("stored", samples)


GAMES = [(release, game) for release in RELEASES for game in read(release, "series")]
CASES = [
    pytest.param(case, id=f"{release}-{game}-{number}")
    for release, game in GAMES
    for number, case in enumerate(read(release, f"states-{game}"))
]
each_game = pytest.mark.parametrize(("release", "game"), GAMES)
each_case = pytest.mark.parametrize("case", CASES)


def lost_in_loading(data, kind):
    return losses(data, cr.to_dict(cr.from_json(data, kind)))


def lost_in_recomputing(data, value):
    return losses(data, cr.to_dict(value), ignoring=WORDING)


@each_case
def test_a_state_is_written_back_whole(case):
    assert lost_in_loading(case["state"], cr.State) == []


@each_case
def test_a_view_is_written_back_whole(case):
    for viewer, view in case["views"].items():
        assert lost_in_loading(view, cr.View) == [], viewer


@each_case
def test_a_state_shows_and_refuses_what_it_did(case):
    state = cr.from_json(case["state"], cr.State)
    for viewer, view in case["views"].items():
        assert lost_in_recomputing(view, view_of(state, viewer)) == [], viewer
    for refused in case["refused"]:
        violation = cr.check(state, cr.action_from_json(state, refused["action"]))
        assert lost_in_recomputing(refused["violation"], violation) == []


@each_case
def test_a_state_plays_on_to_its_result(case):
    state = cr.from_json(case["state"], cr.State)
    kind = kind_named(f"{state.game}.Action") | cr.Intervention
    for move in (cr.from_json(data, kind) for data in case["moves"]):
        state = (cr.intervene if isinstance(move, cr.Intervention) else cr.apply)(state, move)
    assert lost_in_recomputing(case["score"], cr.score(state)) == []
    assert lost_in_recomputing(case["last_view"], cr.reveal(state)) == []


@each_game
def test_a_value_is_written_back_whole(release, game):
    for value in read(release, "values")[game]:
        assert lost_in_loading(value["data"], kind_named(value["kind"])) == [], value["kind"]


@each_game
def test_a_series_is_written_back_whole_and_deals_its_next_game(release, game):
    stored = read(release, "series")[game]
    assert lost_in_loading(stored["series"], cr.Series) == []
    state = cr.from_json(stored["series"], cr.Series).next_game()
    assert lost_in_recomputing(stored["next_view"], cr.reveal(state)) == []


@each_stored("matches")
def test_a_match_stands_as_it_did_and_goes_on(stored):
    assert lost_in_loading(stored["series"], cr.Series) == []
    series = cr.from_json(stored["series"], cr.Series)
    assert losses(stored["standing"], standing_of(series)) == []
    if stored["next_view"]:
        assert lost_in_recomputing(stored["next_view"], cr.reveal(series.next_game())) == []
        later = series.after(finished(series.next_game()).state)
        assert (later.played, later.results[:-1]) == (series.played + 1, series.results)


@each_stored("tables")
def test_a_table_stands_as_it_did_and_goes_on(stored):
    assert lost_in_loading(stored["table"], cr.Table) == []
    table = cr.from_json(stored["table"], cr.Table)
    assert losses(stored["status"], status_of(table), ignoring=WORDING) == []
    assert cr.is_over(table.tick(10**6).state)


@each_stored("checkpoints")
def test_a_checkpoint_is_written_back_whole(stored):
    written = write_checkpoint(read_checkpoint(stored.encode()))
    assert losses(json.loads(stored), json.loads(written), ignoring=["crc32"]) == []


@pytest.mark.parametrize("release", RELEASES)
def test_the_servers_saved_game_opens(release):
    room = storage.load(FIXTURES / release / "saved-table.json")
    found = {"step": room.table.state.step, "names": room.names}
    assert found == read(release, "saved-table-expected")
    assert (room.tokens, room.seen) == (["first", "second", "watcher"], [5, 3])


@pytest.mark.parametrize("release", releases_with("saved-match"))
def test_the_servers_saved_match_is_written_back_whole(release, tmp_path):
    room = storage.load(FIXTURES / release / "saved-match.json")
    standing = standing_of(room.series.after(room.table.state))
    assert losses(read(release, "saved-match-expected"), standing) == []
    storage.save(room, tmp_path / "again.json")
    again = json.loads((tmp_path / "again.json").read_bytes())
    assert losses(read(release, "saved-match"), again) == []


@each_stored("records")
def test_a_record_keeps_its_verdict_and_is_written_back_whole(stored):
    verdict = cr.adjudicate(stored["text"])
    assert losses(stored, {"text": stored["text"]} | ruling_of(verdict)) == []
    assert cr.Record.parse(str(verdict.record)) == verdict.record


@pytest.mark.parametrize(
    ("new", "lost"),
    [
        ({"seats": [{"won": True, "more": 0}, 2], "message": "Other words", "more": 0}, []),
        ({"seats": [{}, 2], "message": ""}, ["$.seats[0].won is gone"]),
        ({"seats": [{"won": 1}, 2], "message": ""}, ["$.seats[0].won was True, and is 1"]),
        ({"seats": [{"won": True}, 2]}, ["$.message is gone"]),
        ({"seats": [2], "message": ""}, ["$.seats was [{'won': True}, 2], and is [2]"]),
    ],
)
def test_only_added_keys_and_new_wording_are_no_loss(new, lost):
    old = {"seats": [{"won": True}, 2], "message": "Words"}
    assert losses(old, new, ignoring=WORDING) == lost
