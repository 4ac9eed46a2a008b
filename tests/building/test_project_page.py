"""The package's page and URLs, in real builds with and without the repository's address."""

import re
import tarfile
from email import message_from_string
from pathlib import Path
from shutil import copytree, ignore_patterns
from zipfile import ZipFile

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

import cardrules as cr
import readme_picture
from project_page import Release

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
ADDRESS, TAG = "https://github.com/OWNER/NAME", f"v{cr.__version__}"


def build(builder, root, folder, address):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDRULES_REPOSITORY", address)
        (made,) = builder(str(root)).build(directory=str(folder), versions=["standard"])
    return Path(made)


def metadata(wheel):
    with ZipFile(wheel) as files:
        text = files.read(f"cardrules-{cr.__version__}.dist-info/METADATA").decode()
    return message_from_string(text)


def targets(page):
    return re.findall(r'(?:\]\(|src=")([^")]+)', page)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The project with one module of its source, which keeps a build quick."""
    root = tmp_path_factory.mktemp("project") / "checkout"
    unwanted = ignore_patterns("src", "tests", "PKG-INFO", "dist", "_build", "node_modules")

    def ignore(folder, names):
        return unwanted(folder, names) | {it for it in names if it[0] == "." and it != ".ci"}

    copytree(ROOT, root, ignore=ignore)
    for name in ("__init__.py", "json/comments.py"):
        (copy := root / "src/cardrules" / name).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes((ROOT / "src/cardrules" / name).read_bytes())
    return root


def test_with_an_address_the_page_installs_by_name_and_links_to_the_tag(checkout, tmp_path):
    fields = metadata(build(WheelBuilder, checkout, tmp_path, ADDRESS))
    page = fields.get_payload()
    assert fields.get_all("Project-URL") == [
        f"Source, {ADDRESS}",
        f"Documentation, {ADDRESS}/tree/{TAG}/docs",
        f"Changelog, {ADDRESS}/blob/{TAG}/CHANGELOG.md",
        f"Issues, {ADDRESS}/issues",
    ]
    assert not [it for it in fields.get_all("Classifier") if it.startswith("Private")]
    assert "Typing :: Typed" in fields.get_all("Classifier")
    assert ("not on PyPI" in page, "<!--" in page) == (False, False)
    assert set(re.findall(r"pip install ([^\s`]+)", page)) == {
        *("nox", "cardrules"),
        *(f'"cardrules[{extra}]"' for extra in fields.get_all("Provides-Extra")),
    }
    assert [it for it in targets(page) if not it.startswith(ADDRESS)] == [
        f"https://raw.githubusercontent.com/OWNER/NAME/{TAG}/docs/_static/table.svg"
    ]
    assert f"({ADDRESS}/blob/{TAG}/docs/reference/performance.md)" in page
    assert f"({ADDRESS}/tree/{TAG}/examples/)" in page


def test_with_no_address_it_builds_what_cannot_be_uploaded(checkout, tmp_path):
    fields = metadata(build(WheelBuilder, checkout, tmp_path, ""))
    assert (fields.get_payload(), fields.get_all("Project-URL")) == (README, None)
    assert "Private :: Do Not Upload" in fields.get_all("Classifier")


@pytest.mark.parametrize(("address", "later"), [(ADDRESS, ""), ("", ADDRESS)])
def test_the_sdist_gives_the_same_wheel_wherever_it_is_built(checkout, tmp_path, address, later):
    with tarfile.open(build(SdistBuilder, checkout, tmp_path, address)) as sdist:
        sdist.extractall(tmp_path, filter="data")
    rebuilt = build(WheelBuilder, tmp_path / f"cardrules-{cr.__version__}", tmp_path / "b", later)
    direct = build(WheelBuilder, checkout, tmp_path / "a", address)
    assert metadata(rebuilt).as_string() == metadata(direct).as_string()
    assert rebuilt.read_bytes() == direct.read_bytes()


@pytest.mark.parametrize("ending", ["", "/", ".git"])
def test_an_address_may_be_as_it_is_copied(ending):
    assert Release(ROOT, ADDRESS + ending, "1").urls()["Source"] == ADDRESS


@pytest.mark.parametrize(
    "address", ["/", "OWNER/NAME", "https://github.com/", f"{ADDRESS}/tree/main", f"{ADDRESS} "]
)
def test_a_bad_address_is_named(address):
    with pytest.raises(ValueError, match=f"CARDRULES_REPOSITORY must be .*, not '{address}'"):
        Release(ROOT, address, "1")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(LICENSE)", "(LICENCE)", "links to LICENCE, which does not exist"),
        ("table.svg", "chair.svg", "links to docs/_static/chair.svg"),
        ("<!-- End", "<!-- And", r"README\.md must have one passage .* and has 0"),
    ],
)
def test_a_readme_that_would_make_a_wrong_page_is_refused(old, new, message):
    with pytest.raises(ValueError, match=message):
        Release(ROOT, ADDRESS, "1").page(README.replace(old, new), "cardrules")


def test_only_paths_are_made_into_addresses():
    more = "[a](#speed) [b](https://example.org/b) [c](CONTRIBUTING.md#releasing)"
    page = Release(ROOT, ADDRESS, "1").page(README + more, "cardrules")
    assert targets(page)[-3:] == [
        "#speed",
        "https://example.org/b",
        f"{ADDRESS}/blob/v1/CONTRIBUTING.md#releasing",
    ]


def test_the_readme_opens_with_the_picture_that_the_renderer_draws():
    first = ROOT / targets(README)[0]
    assert first.read_bytes() == readme_picture.drawn(), "run python tools/readme_picture.py"
