"""The commands as a user runs them, but in this process, which spares each the import of PyTorch."""

import json
import shutil

import pytest
import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import GPT2Config, GPT2Model
from typer.testing import CliRunner

from bedside.errors import BedsideError
from bedside_cli.main import app


def run(*arguments, typed=None):
    result = CliRunner().invoke(app, ["interviewer", *map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def doctor_lines(output):
    return [line.removeprefix("Doctor: ") for line in output.splitlines() if line.startswith("Doctor: ")]


@pytest.fixture(scope="module")
def trained(tmp_path_factory, small_file):
    """The small tree's folder, with the generator trained from a GPT-2 of two narrow layers."""
    base, folder = tmp_path_factory.mktemp("gpt2"), tmp_path_factory.mktemp("interviewer")
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train([str(small_file)], min_frequency=1, special_tokens=["<|endoftext|>"], show_progress=False)
    tokenizer.save(str(base / "tokenizer.json"))
    torch.manual_seed(0)
    shape = {"n_layer": 2, "n_embd": 64, "n_head": 2, "initializer_range": 0.1, "bos_token_id": 0, "eos_token_id": 0}
    GPT2Model(GPT2Config(vocab_size=tokenizer.get_vocab_size(), **shape)).save_pretrained(base)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BEDSIDE_GPT2", str(base))
        assert json.loads(run("build", small_file, "--dir", folder, "--json"))["questions"] == 4
        assert set(json.loads(run("train", "--dir", folder, "--json"))["seconds"]) == {"classifier", "generator"}
        yield folder


@pytest.mark.parametrize("model", ["classifier", "generator"])
def test_chat_warns_and_then_follows_the_answers(trained, model):
    output = run("chat", "--dir", trained, "--model", model, typed="No.\nThe pain is too strong\nMy hip\nGolf\n")
    assert "teaching tool, not care" in output
    asked = ["Do you sleep well?", "What keeps you awake?", "Where does it hurt?", "What do you do for fun?"]
    assert doctor_lines(output) == [*asked, "Goodbye for now."]
    assert doctor_lines(run("chat", "--dir", trained, "--model", model, typed="Yes\n")) == [asked[0], asked[3]]


def test_a_question_that_the_answer_covered_is_skipped(trained):
    output = run("chat", "--dir", trained, typed="No, the pain hurts too much\n")
    assert doctor_lines(output)[1] == "Where does it hurt?"


def test_odd_answers_do_not_stop_the_chat(trained):
    output = run("chat", "--dir", trained, typed=f"👍\n...\n{'word ' * 3000}\n\x00\nmore\n")
    assert doctor_lines(output)[-1] == "Goodbye for now."


def test_evaluate_scores_both_models_on_unseen_answers_only(trained):
    result = json.loads(run("evaluate", "--dir", trained, "--json"))
    assert result["seen_in_training"] == 1
    for scores in (result["classifier"], result["generator"]):
        assert (scores["answers"], scores["long"]["answers"], scores["short"]["answers"]) == (7, 6, 1)
        assert scores["state_f1"] > result["first_branch_f1"]
        assert min(scores["bleu_4"], scores["bertscore"]) > 0.6
        assert scores["errors"]["correct"] == scores["state_accuracy"]
        assert scores["no_state"]["answers"] == 7
    assert result["classifier"]["oracle"]["state_f1"] == result["classifier"]["sequence_rate"] == 1
    assert "sequence rate" in run("evaluate", "--dir", trained)


def test_models_of_other_dialogues_and_damaged_ones_are_not_used(trained, small_file, tmp_path):
    folder = shutil.copytree(trained, tmp_path / "copy")
    run("build", small_file, "--dir", folder, "--seed", 1)
    with pytest.raises(BedsideError, match="no model is trained on these dialogues"):
        run("evaluate", "--dir", folder)
    (folder / "classifier.safetensors").write_text("cut short")
    with pytest.raises(BedsideError, match="is damaged"):
        run("chat", "--dir", folder)


def test_the_demo_starts_its_own_stack_and_follows_the_patients_replies(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BEDSIDE_REDIS_URL", "not a URL: the demo must not read it")
    result = json.loads(run("demo", "back_pain", "--json"))
    states = {turn["state"] for turn in result["turns"]}
    assert result["score"] >= 0.8
    assert {"urine_often", "dose"} <= states
    assert not states & {"smoking_amount", "radiation_far", "reaction"}
    assert not list(tmp_path.iterdir())


def test_a_case_with_no_tree_is_asked_its_rubric(stack):
    output = run("demo", "headache", "--url", stack.url, "--at-least", 0.8)
    assert "Following: The rubric of headache" in output
    assert "[x] Neck stiffness" in output


def test_the_demo_fails_below_the_score_asked_for(stack, small_file):
    with pytest.raises(BedsideError, match=r"is below 80\.0%"):
        run("demo", "--url", stack.url, "--tree", small_file, "--at-least", 0.8)
