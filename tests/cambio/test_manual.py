"""The page that leads from a table's habits to its rules line."""

import re
from dataclasses import fields
from pathlib import Path

import cardrules as cr
from cardrules import cambio

PAGE = Path(__file__).parents[2] / "docs/play/which-cambio.md"


def test_each_line_on_the_page_changes_the_rules_and_no_rule_is_missing():
    lines = re.findall(r"`(\w+=[^`]+)`", PAGE.read_text(encoding="utf-8"))
    for line in lines:
        assert str(cr.games()[0].parse_rules(line)).count("=") == line.count("="), line
    named = {name for line in lines for name in re.findall(r"(\w+)=", line)}
    assert {rule.name for rule in fields(cambio.Rules)} == named


def test_the_page_compares_every_preset():
    tables = re.findall(r"```\{presets\} (.+)", PAGE.read_text(encoding="utf-8"))
    assert " ".join(tables).split() == list(cr.games()[0].presets)


def test_the_readme_counts_the_house_rules():
    readme = (PAGE.parents[2] / "README.md").read_text(encoding="utf-8")
    assert f"Cambio has {len(fields(cambio.Rules))} house rules" in readme
