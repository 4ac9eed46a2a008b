"""Put the fields' ``#:`` comments into the wheel, so that its schemas need no source code."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CollectComments(BuildHookInterface):
    def initialize(self, version, build_data):
        self.scratch = TemporaryDirectory()
        if version == "editable":
            return
        collected = Path(self.scratch.name, "collected.py")
        collected.write_text(f"COMMENTS = {_comments(Path(self.root, 'src'))!a}\n", "ascii")
        build_data["force_include"][str(collected)] = "cardrules/json/_collected.py"

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()


def _comments(source):
    read = runpy.run_path(str(source / "cardrules/json/comments.py"))["attribute_comments"]
    by_module = {
        ".".join(path.relative_to(source).with_suffix("").parts): read(path.read_text("utf-8"))
        for path in sorted(source.rglob("*.py"))
    }
    return {module: comments for module, comments in by_module.items() if comments}
