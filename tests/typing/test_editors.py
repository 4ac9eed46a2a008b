"""An editor that uses Jedi follows each game's types."""

import jedi
import pytest

START = """
import cardrules as cr
from cardrules import cambiazo, cambio, camicia
state = {game}.new_game()
"""


@pytest.fixture(autouse=True, scope="module")
def own_cache(tmp_path_factory):
    """Jedi's cache has no lock: a worker that shared it could read another's half-written file."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jedi.settings, "cache_directory", str(tmp_path_factory.mktemp("jedi")))
        yield


def script(game, line):
    return jedi.Script(START.format(game=game) + line, environment=jedi.InterpreterEnvironment())


@pytest.mark.parametrize(
    ("game", "line", "offered"),
    [
        ("cambio", "cr.observe(state, 0).", {"tables", "race"}),
        ("cambio", "cr.reveal(cr.apply(state, cambio.Draw(0))).", {"tables", "drawn"}),
        ("cambiazo", "cr.observe(state, 0, recall=True).", {"tables", "sabotage"}),
        ("camicia", "cr.observe(state, None).", {"hands", "owed"}),
    ],
)
def test_a_view_offers_its_games_fields(game, line, offered):
    assert offered <= {completion.name for completion in script(game, line).complete()}


def test_the_signature_of_apply_begins_with_a_games_own_types():
    first = script("cambio", "cr.apply(").get_signatures()[0].to_string()
    assert first.startswith("apply(state: cambio.State, action: cambio.Action")
