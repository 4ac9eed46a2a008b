"""A clause as plain text."""

from cardrules.core.clauses import Clause


def clause_in_words(clause: Clause) -> str:
    """Set out a clause with the published part and our ruling told apart, a line for each."""
    is_house_rule = ".rules." in clause.id
    parts = {
        "Published:": clause.published,
        "House rule:" if is_house_rule else "Our ruling:": clause.ruling,
        "Why:": clause.reason,
    }
    lines = [f"  {label:12}{text}" for label, text in parts.items() if text]
    return "\n".join([f"{clause.title} ({clause.id})", *lines])
