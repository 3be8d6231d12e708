"""Write YAML as an author would: block style, quotes only where needed, and comments kept."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from bedside.case.document import Location, lines_of

SHORT_LIST = 100  # Characters. A list of names that fits goes on one line.
_ONE_TO_A_LINE = ("replies", "fallback_replies", "patterns", "phrasings")
_COMMENT = re.compile(r"#+ ?(.*)")
_NEVER_WRAPPED = 2**30


class _Dumper(yaml.BaseDumper):
    """The base dumper knows no numbers or booleans, so it leaves `12` and `yes` unquoted, as a case is read."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # Indent a list under its key.

    def choose_scalar_style(self) -> str:
        """Double quotes, since single ones would double each apostrophe."""
        return '"' if super().choose_scalar_style() else ""


def as_yaml(content: Mapping[str, object], notes: Mapping[Location, str]) -> list[tuple[Location, str]]:
    """Each line of the file, with the location of the value that it belongs to. A note is a comment above its value."""
    text = yaml.serialize(_node(content, ()), Dumper=_Dumper, allow_unicode=True, width=_NEVER_WRAPPED)
    outermost: dict[int, Location] = {}
    for location, number in lines_of(text).items():
        if location:
            outermost.setdefault(number, location)

    lines: list[tuple[Location, str]] = [((), comment) for comment in _comment(notes.get((), ""), "")]
    location = ()
    for number, line in enumerate(text.splitlines(), start=1):
        if number in outermost:
            location = outermost[number]
            indent = line.removesuffix(line.lstrip())
            lines += [(location, comment) for comment in _comment(notes.get(location, ""), indent)]
        lines.append((location, line))
    return lines


def comments(path: Path) -> Iterator[tuple[int, str]]:
    """Each comment, with the line that it speaks of: its own if it ends one, or else the next that holds a value."""
    text = path.read_text(encoding="utf-8-sig")
    end, last_line = 0, 0
    for token in yaml.scan(text, Loader=yaml.CBaseLoader):
        if token.start_mark.index == token.end_mark.index and not isinstance(token, yaml.StreamEndToken):
            continue
        for row, gap in enumerate(text[end : token.start_mark.index].split("\n")):
            if found := _COMMENT.search(gap):
                ends_a_line = row == 0 and end > 0 and text[end - 1] != "\n"
                yield (last_line if ends_a_line else token.start_mark.line) + 1, found[1].strip()
        end, last_line = token.end_mark.index, token.end_mark.line


def _node(value: object, location: Location) -> yaml.Node:
    if isinstance(value, Mapping):
        pairs = [(_node(key, location), _node(item, (*location, key))) for key, item in value.items()]
        return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs)
    if isinstance(value, list):
        items = [_node(item, (*location, index)) for index, item in enumerate(value)]
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, items, flow_style=_is_short_list(value, location))
    assert isinstance(value, str)
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, value, style=None if value.isprintable() else '"')


def _is_short_list(items: list[object], location: Location) -> bool:
    holds_sentences = location[-1] in _ONE_TO_A_LINE or location[:-1] == ("questions",)
    names = [item for item in items if isinstance(item, str)]
    return not holds_sentences and names == items and len(f"[{', '.join(names)}]") <= SHORT_LIST


def _comment(note: str, indent: str) -> list[str]:
    return [f"{indent}# {''.join(filter(str.isprintable, line))}".rstrip() for line in note.splitlines()]
