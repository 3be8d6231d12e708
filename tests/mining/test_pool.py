import json

import pytest

from bedside.errors import BedsideError
from bedside_lab.mining import pool
from bedside_lab.mining.pool import assertions, questions, read_pool

TURN = {"kind": "turn", "conversation": 1}
FORMS = {
    "turns.csv": "Speaker;Text\nDoctor;Hello. Do you smoke?\nPatient;I smoke a pipe.\nDoctor;Why is that?\n",
    "log.csv": "question,reply\ndo you smoke,I smoke a pipe.\nwhy is that,\n",
    "talk.txt": "Doctor: Do you smoke?\r\n\r\nPatient: I smoke a pipe.\r\nDoctor: Why is that?",
    "export.jsonl": "\n".join(
        json.dumps(line)
        for line in (
            {"kind": "conversation", "conversation": 1, "record": {}},
            TURN | {"record": {"query": "Do you smoke?", "reply": "I smoke a pipe."}},
            TURN | {"record": {"query": "Why is that?", "reply": ""}},
        )
    ),
}


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_pool([folder / name])


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_pool_gives_the_same_candidates_in_context(tmp_path, name):
    turns = read(tmp_path, name, FORMS[name])
    assert [(c.text, c.before) for c in questions(turns)] == [("do you smoke", ""), ("why is that", "i smoke a pipe.")]
    assert [(c.text, c.before.rstrip("?")) for c in assertions(turns)] == [("i smoke a pipe.", "do you smoke")]


def test_context_stays_inside_a_conversation_and_patients_ask_nothing(tmp_path):
    rows = "1,patient,My knee is sore.\n2,patient,Is it serious?\n1,doctor,Is it new?\n3,doctor,Is it bad?\n"
    found = questions(read(tmp_path, "turns.csv", f"conversation,speaker,text\n{rows}"))
    assert [(c.text, c.before) for c in found] == [("is it new", "my knee is sore."), ("is it bad", "")]
    assert found[0].origin.endswith("turns.csv:4")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "words\nhello\n", "found no column named text, question"),
        ("a.txt", " \n", "holds no text"),
        ("a.txt", b"caf\xe9", "not UTF-8 text"),
        ("a.jsonl", '{"kind": "state"}\n[1]\n', "a.jsonl:2: not a line that `bedside export` wrote"),
        ("a.txt", "one\ntwo\nthree\nfour\n", "more than 3 turns"),
    ],
)
def test_a_bad_pool_is_refused_with_its_cause(tmp_path, monkeypatch, name, content, cause):
    monkeypatch.setattr(pool, "MAX_TURNS", 3)
    with pytest.raises(BedsideError, match=cause):
        read(tmp_path, name, content)
