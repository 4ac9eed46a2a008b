"""What a program written against one surface would miss in another."""

import re
import tomllib
from pathlib import Path

from released.frozen import losses

POSITIONAL = ("positional_only", "positional_or_keyword")
VARIADIC = ("var_positional", "var_keyword")
WIDENINGS = [(kind, "positional_or_keyword") for kind in ("positional_only", "keyword_only")]
# Changes of a flag's or a positional's nargs that still take what it took.
MORE_VALUES = [(None, "?"), (None, "+"), (None, "*"), ("?", "*"), ("+", "*")]
ACCEPTED = tomllib.loads(Path(__file__).with_name("accepted.toml").read_text("utf-8"))


def unaccepted(found, accepted, changelog):
    """List what is amiss: a break that is not listed, or a listed one that is none or is untold."""
    listed = [line for entry in accepted.values() for line in entry["breaks"]]
    faults = [f"not listed: {line}" for line in found if line not in listed]
    faults += [f"listed, but no break: {line}" for line in listed if line not in found]
    items = upgrade_items(changelog)
    return faults + [
        f"the changelog does not give {name} with its step"
        for name, entry in accepted.items()
        if not any(f"`{name}`" in item and entry["step"] in item for item in items)
    ]


def upgrade_items(changelog):
    sections = re.findall(r"^### Before you upgrade\n(.*?)(?=^#|\Z)", changelog, re.M | re.S)
    return [" ".join(item.split()) for item in re.split(r"^- ", "".join(sections), flags=re.M)]


def breaks(old, new):
    found = []
    for part in ("clauses", "codes", "house_rules", "spaces"):
        found += losses(old.get(part, {}), new[part], where=part)
    for part in ("names", "commands"):
        for name, was in old[part].items():
            lines = of_a_name(was, new[part][name]) if name in new[part] else ["it is gone"]
            found += [f"{name}: {line}" for line in lines]
    return found


def of_a_name(old, new):
    yield from losses(old, new, ignoring=("includes", "order", "parameters"))
    yield from missing(old.get("includes", []), new.get("includes", []))
    yield from missing(old.get("order", []), new.get("order", []))
    yield from reordered(old.get("order", []), new.get("order", []))
    yield from of_parameters(old.get("parameters", []), new.get("parameters", []))


def missing(old, new):
    return [f"{name} is gone" for name in old if name not in new]


def reordered(old, new):
    if [name for name in old if name in new] != [name for name in new if name in old]:
        yield f"the order was {old}, and is {new}"


def of_parameters(old, new):
    was, now = ({each["name"]: each for each in side} for side in (old, new))
    yield from missing(was, now)
    before, after = named(old, *POSITIONAL), named(new, *POSITIONAL)
    if after[: len(before)] != before:
        yield f"the positional order was {before}, and is {after}"
    yield from reordered(named(old, "keyword_only"), named(new, "keyword_only"))
    for name, parameter in now.items():
        if name in was:
            yield from of_a_parameter(was[name], parameter)
        elif "default" not in parameter and parameter["kind"] not in VARIADIC:
            yield f"{name} is new and required"


def named(parameters, *kinds):
    return [each["name"] for each in parameters if each["kind"] in kinds]


def of_a_parameter(old, new):
    name = old["name"]
    if old["kind"] != new["kind"] and (old["kind"], new["kind"]) not in WIDENINGS:
        yield f"{name} was {old['kind']}, and is {new['kind']}"
    if "choices" in new and "choices" not in old:
        yield f"{name} is now limited to {new['choices']}"
    elif "choices" in new:
        yield from (f"{name} {line}" for line in missing(old["choices"], new["choices"]))
    if "default" in old and "default" not in new:
        yield f"{name} is now required"
    elif "default" in old:
        yield from losses(old["default"], new["default"], where=f"the default of {name}")
    if old.get("takes") != new.get("takes") and (old["takes"], new["takes"]) not in MORE_VALUES:
        yield f"{name} took {old['takes']} values, and takes {new['takes']}"
