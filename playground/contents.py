"""What fills the pages' forms: the games and their house rules, the casebook and known deals."""

import tomllib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import wording
from changed_clauses import changed_clauses

import cardrules as cr
from cardrules import cambio

HERE = Path(__file__).parent
Data = dict[str, Any]


def games() -> dict[str, Data]:
    """Describe each game, with its presets, and a field for each house rule."""
    return {
        game.name: {
            "min_players": game.min_players,
            "max_players": game.max_players,
            "topics": _by_topic(_fields(game)),
            "presets": {
                name: _preset(name, rules)
                for name, rules in {"defaults": game.rules(), **game.presets}.items()
            },
        }
        for game in cr.games()
    }


def house_rules() -> dict[str, Data]:
    """Give what the scripts need to check, name and mark a table's rules without Python."""
    return {
        name: {
            "seats": [game["min_players"], game["max_players"]],
            "presets": game["presets"],
            "rules": {
                field["name"]: _rule(name, field)
                for topic in game["topics"].values()
                for field in topic
            },
        }
        for name, game in games().items()
    }


def _rule(game: str, field: Data) -> Data:
    name = field["name"]
    return {
        "title": field["clause"].title,
        "range": [field["minimum"], field["maximum"]] if "minimum" in field else None,
        "clauses": changed_clauses(game, name),
        "choices": {
            value: {"words": words, "clauses": changed_clauses(game, name, value)}
            for value, words in field["choices"].items()
        },
    }


def casebook() -> list[Data]:
    """Give each dispute's name, game, question and text."""
    cases = []
    for path in sorted(HERE.parent.glob("examples/disputes/*.txt")):
        text = path.read_text(encoding="utf-8")
        record = cr.Record.parse(text)
        title = dict(record.notes)["title"]
        cases.append({"name": path.stem, "game": record.game, "title": title, "text": text})
    return cases


def known_deals() -> list[Data]:
    """Give each published deal of Camicia, with its house rules."""
    camicia = next(game for game in cr.games() if game.name == "camicia")
    deals = tomllib.loads((HERE / "deals.toml").read_text(encoding="utf-8"))["deals"]
    return [deal | {"rules": asdict(camicia.parse_rules(deal["rules"]))} for deal in deals]


def _preset(name: str, rules: cr.Rules) -> Data:
    """Describe a preset. If its cards are numbered, name the card that each number stands for."""
    numbers = None
    if name in wording.NUMBERED and isinstance(rules, cambio.Rules):
        pack = sorted(rules.cards(2), key=rules.points)
        numbers = [*dict.fromkeys((rules.points(card), _name(card)) for card in pack)]
    return {"rules": asdict(rules), "about": wording.PRESETS[name], "numbers": numbers}


def _name(card: cr.Card) -> str:
    return f"{card.colour} K" if card.rank is cr.Rank.KING else str(card.rank)


def _fields(game: cr.Game) -> list[Data]:
    schema = cr.schema(game.rules)
    return [
        _field(game.name, name, _domain(rule, schema))
        for name, rule in schema["properties"].items()
        if "default" in rule
    ]


def _field(game: str, name: str, domain: Data) -> Data:
    clause = cr.clause(f"{game}.rules.{name}")
    return domain | {
        "name": name,
        "clause": clause,
        "help": wording.help_for(game, name),
        "choices": {value: wording.choice(name, value) for value in domain.get("enum", ())},
        "card": wording.card_of(name),
    }


def _by_topic(fields: list[Data]) -> dict[str | None, list[Data]]:
    """Group fields by their clause's topic. A game with few house rules has no topics."""
    topics: dict[str | None, list[Data]] = {}
    for field in fields:
        topics.setdefault(field["clause"].topic, []).append(field)
    return topics


def _domain(rule: Data, schema: Data) -> Data:
    """Flatten a rule's schema, which may refer to an enum or allow null as well."""
    if reference := rule.get("$ref"):
        rule = rule | schema["$defs"][reference.rpartition("/")[2]]
    return rule | next(iter(rule.get("anyOf", [])), {})
