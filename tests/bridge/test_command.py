import json

import pytest

from bedside.errors import BedsideError
from bedside_chatscript.verdicts import check_table, read_concepts
from harness.processes import bedside


def test_the_embedded_engine_agrees_with_the_real_one(corpora):
    folder = corpora.parent / "chatscript"
    if not folder.is_dir():
        pytest.skip(f"the real engine's verdicts are not in {folder}")
    run = bedside("rules", "test", folder / "pattern_cases.csv", "--concepts", folder / "concepts.top", "--json")
    result = json.loads(run.stdout)
    assert result["total"] > 2000
    assert result["agreed"] >= 0.98 * result["total"]


def test_rows_that_disagree_are_listed(tmp_path):
    table = tmp_path / "cases.csv"
    table.write_text("pattern,sentence,matches\n(you smoke),do you smoke,yes\n(you smoke),do you drink,yes\n")
    assert bedside("rules", "test", table).stdout.splitlines() == [
        f"{table}:3: (you smoke) misses, but should match: do you drink",
        "1 of 2 rows agree (50.0%).",
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("", "has a header but no rows"),
        ("pain,any pain,perhaps\n", ":2: matches is 'perhaps': write yes or no"),
        ("(pain,any pain,yes\n", r":2: bad pattern: \( is never closed"),
        ("~ache,any pain,yes\n", ":2: bad pattern: unknown concept ~ache: name the file .* with --concepts"),
    ],
)
def test_a_bad_table_names_its_line(tmp_path, rows, cause):
    (tmp_path / "cases.csv").write_text(f"pattern,sentence,matches\n{rows}")
    with pytest.raises(BedsideError, match=cause):
        check_table(tmp_path / "cases.csv", {})


def test_concepts_are_read_from_a_script_as_windows_saves_it(tmp_path):
    script = '\ufeff# Pains\r\nconcept: ~Ache NOUN (pain # sharp\r\n "play up")\r\nconcept: ~ill [~ache cough]\r\n'
    (tmp_path / "concepts.top").write_bytes(script.encode())
    assert read_concepts(tmp_path / "concepts.top") == {"ache": ["pain", '"play up"'], "ill": ["~ache", "cough"]}
