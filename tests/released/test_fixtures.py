"""The frozen files are as their release wrote them, and leave out nothing that it had."""

import re
from hashlib import sha256

import pytest

from released import freeze
from released.frozen import FIXTURES, RELEASES, read

# If a sum fails, restore the files. The next release gets a new folder and a new sum.
CHECKSUMS = {
    "v1": "a6697c2fc9446cce746d58994a9dce97e983b18942944c1f01372d868051ec29",  # 0.1.0
    "v2": "8b164d354e05a4fb4d5e01fff751347c1f43ee2dfc2b1d4a5872e660a2e3d2ba",  # 0.2.0
}

each_game = pytest.mark.parametrize(
    ("release", "game"),
    [(release, game) for release in RELEASES for game in read(release, "surface")["house_rules"]],
)


def checksum(folder):
    files = (f"{path.name}\n{path.read_text('utf-8')}" for path in sorted(folder.glob("*.json")))
    return sha256("".join(files).encode()).hexdigest()


def classes_under(base, release, game):
    """Return the names of a game's released classes of one kind."""
    names, prefix = read(release, "surface")["names"], f"cardrules.{game}."
    return {
        name.removeprefix(prefix)
        for name, about in names.items()
        if name.startswith(prefix) and f"cardrules.{base}" in about.get("includes", [])
    }


def values_of(enum, release, game):
    names, name = read(release, "surface")["names"], f"cardrules.{game}.{enum}"
    return {names[f"{name}.{member}"]["value"] for member in names[name]["order"]}


def test_the_fixtures_are_as_each_release_wrote_them():
    assert {release: checksum(FIXTURES / release) for release in RELEASES} == CHECKSUMS


@each_game
@pytest.mark.parametrize("viewer", ["0", "0 with recall", "spectator", "referee"])
def test_every_released_event_phase_and_ending_is_in_a_stored_view(release, game, viewer):
    views = [case["views"][viewer] for case in read(release, f"states-{game}")]
    events = {event["type"] for view in views for event in view["events"]}
    released = classes_under("Event", release, game)
    assert events == {re.sub(r"\B([A-Z])", r"_\1", name).lower() for name in released}
    assert {view["phase"] for view in views} == values_of("Phase", release, game)
    endings = {view["score"]["ending"] for view in views if view["score"]}
    assert endings == values_of("Ending", release, game)


@each_game
def test_a_value_of_every_released_class_is_stored(release, game):
    bases = ("Action", "Intervention", "Event", "Rules")
    own = {f"{game}.{name}" for base in bases for name in classes_under(base, release, game)}
    stored = {value["kind"] for value in read(release, "values")[game]}
    assert stored == own | {"Forfeit", "Score", "Violation"}


def test_a_release_is_frozen_once(tmp_path, capsys):
    folder = tmp_path / "next"
    freeze.main([str(folder)])
    assert {path.name for path in folder.iterdir()} >= {
        path.name for path in FIXTURES.glob("*/*.json")
    }
    (folder / "surface.json").write_text("kept")
    with pytest.raises(SystemExit):
        freeze.main([str(folder)])
    assert "never rewritten" in capsys.readouterr().err
    assert (folder / "surface.json").read_text() == "kept"
