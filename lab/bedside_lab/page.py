"""A report as one HTML page that needs no other file."""

import base64
import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

from bedside.errors import BedsideError

_PAGE = jinja2.Template(
    """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{{ title }}</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2b33; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; margin: 1.5rem 0; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .75rem; text-align: right; border-bottom: 1px solid #d5dde1 }
th:first-child, td:first-child { text-align: left } img { max-width: 100% }
</style>
<main><h1>{{ title }}</h1>
{% for table in tables %}<table><tr>{% for cell in table[0] %}<th>{{ cell }}</th>{% endfor %}</tr>
{% for row in table[1:] %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>
{% endfor %}</table>{% endfor %}
<ul>{% for remark in remarks %}<li>{{ remark }}</li>{% endfor %}</ul>
{% for heading, image in images.items() %}
<h2>{{ heading }}</h2><img alt="{{ heading }}" src="data:image/svg+xml;base64,{{ image }}">
{% endfor %}</main></html>
""",
    autoescape=True,
)


def write_page(
    path: Path,
    title: str,
    tables: Sequence[Sequence[Sequence[str]]],
    remarks: Sequence[str],
    plots: Mapping[str, Figure],
) -> None:
    """Each table has its header first. `plots` are by heading."""
    images = {heading: _encoded(figure) for heading, figure in plots.items()}
    try:
        path.write_text(_PAGE.render(title=title, tables=tables, remarks=remarks, images=images), encoding="utf-8")
    except OSError as error:
        raise BedsideError(f"cannot write {path}: {error.strerror}") from None


def _encoded(figure: Figure) -> str:
    image = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
