"""Concepts: named sets of words and phrases, which may hold other concepts."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from bedside.rules.pattern import Group, PatternError, phrase_key, terms

Written = Mapping[str, Sequence[str]]
Concepts = Mapping[str, tuple[str, ...]]
"""The keys of the words and phrases in each `~concept`, those of inner concepts included."""


def resolve(pattern: Group, written: Written, resolved: dict[str, tuple[str, ...]]) -> None:
    """Add the concepts that a pattern uses to `resolved`."""
    for key in terms(pattern):
        if key.startswith("~") and key not in resolved:
            resolved[key] = _members(key, written)


def _members(concept: str, written: Written) -> tuple[str, ...]:
    members: list[str] = []
    reached = [concept]
    for name in reached:  # Grows as inner concepts turn up, each once, so that a circle ends.
        if name[1:] not in written:
            raise PatternError(_unknown(name, concept, written))
        for member in written[name[1:]]:
            if member.startswith("~"):
                reached += [member] if member not in reached else []
            elif key := phrase_key(member):
                if member.endswith("*") and " " not in key:
                    members.append(f"{key}*")
                else:
                    members.append(f"'{key}" if member.startswith("'") else key)
    return tuple(dict.fromkeys(members))


def _unknown(name: str, outer: str, written: Written) -> str:
    close = get_close_matches(name[1:], list(written), n=1, cutoff=0.8)
    inside = f" inside {outer}" if name != outer else ""
    return f"unknown concept {name}{inside}" + (f" (did you mean ~{close[0]}?)" if close else "")
