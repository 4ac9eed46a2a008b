"""What a release stored keeps opening, and means what it meant."""

import pytest

import cardrules as cr
from released.frozen import RELEASES, WORDING, kind_named, losses, read, ruling_of, view_of

GAMES = [(release, game) for release in RELEASES for game in read(release, "series")]
CASES = [
    pytest.param(case, id=f"{release}-{game}-{number}")
    for release, game in GAMES
    for number, case in enumerate(read(release, f"states-{game}"))
]
RECORDS = [
    pytest.param(stored, id=f"{release}-{name}")
    for release in RELEASES
    for name, stored in read(release, "records").items()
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


@pytest.mark.parametrize("stored", RECORDS)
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
