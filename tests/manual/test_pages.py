import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bedside_cli.main import app
from scripts import commands_page

ROOT = Path(__file__).parents[2]
SOURCE_SUFFIXES = (".py", ".yaml", ".html", ".js", ".top")
FOLDERS = ("docs", "cases", "deploy", "benchmarks")
PAGES = [ROOT / "README.md", *sorted(page for folder in FOLDERS for page in (ROOT / folder).rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target.partition("#")[::2] for target in targets if "://" not in target]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links(page)]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [f"{path.name}#{anchor}" for path, anchor in targets if anchor and anchor not in anchors(path)] == []


def test_every_page_that_the_source_names_exists():
    folders = ("core", "services", "lab", "cli", "scripts", "deploy", "benchmarks")
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in SOURCE_SUFFIXES]
    named = {found for path in sources for found in re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", path.read_text())}
    assert named
    assert [page for page, _ in named if not (ROOT / page).exists()] == []
    assert [f"{page}#{anchor}" for page, anchor in named if anchor and anchor not in anchors(ROOT / page)] == []


def test_the_readme_lists_every_page():
    listed = {ROOT / path for path, _ in links(ROOT / "README.md")}
    assert set((ROOT / "docs").rglob("*.md")) - listed == set()


def test_the_commands_page_is_current():
    assert commands_page.PAGE.read_text() == commands_page.render(), "run: python -m scripts.commands_page"


def test_no_help_shows_a_flag_as_taking_a_value():
    for path, _ in commands_page.commands():
        shown = CliRunner().invoke(app, [*path.split()[1:], "--help"]).output
        assert "--help" in shown
        assert "<bool>" not in shown
