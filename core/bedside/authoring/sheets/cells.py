"""How a value is spelled in a cell."""

import re

# A line break inside one text, and characters that a workbook cannot hold or that would pass for line breaks.
_TO_ESCAPE = re.compile(r"\\(?=[\\nu]|[^ -~])|[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ESCAPED = re.compile(r"\\(\\|n|u(?![dD][89a-fA-F])[0-9a-f]{4})")


def to_cell(value: object) -> str:
    if isinstance(value, tuple | list):
        return "\n".join(map(to_cell, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return ""
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return _TO_ESCAPE.sub(lambda m: {"\\": "\\\\", "\n": "\\n"}.get(m[0], f"\\u{ord(m[0]):04x}"), text)


def text_of(cell: str) -> str:
    lines = "\n".join(cell.splitlines())
    return _ESCAPED.sub(lambda m: {"\\": "\\", "n": "\n"}.get(m[1]) or chr(int(m[1][1:], 16)), lines)


def items_of(cell: str) -> list[str]:
    return [text_of(line.strip()) for line in cell.splitlines() if line.strip()]
