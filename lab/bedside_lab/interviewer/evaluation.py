"""The paper's measures, on answers that training never saw.

The paper is Liednikova et al. (2020). BERTScore here is F1 on all-MiniLM-L6-v2, so it is not on that paper's scale.
`oracle` also shows the model the patient's states, and `no_state` shows it none.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from sacrebleu import corpus_bleu
from sklearn.metrics import f1_score

from bedside.errors import BedsideError
from bedside.text import words
from bedside_lab.interviewer.dialogues import Context, Shown, Turn, doctor_turn, turn_before
from bedside_lab.interviewer.interview import Interview
from bedside_lab.interviewer.tree import Route, Tree
from bedside_lab.interviewer.tree_file import read_answers
from bedside_lab.interviewer.workspace import Build, Interviewer
from bedside_lab.mining.vectors import Embedder
from bedside_lab.progress import track

INTERVIEWS = 20
RELATIONS = ("correct", "child", "parent", "sibling", "same_topic", "other_topic")

Answers = Mapping[Route, Sequence[str]]


def held_out_answers(built: Build, path: Path | None) -> tuple[Answers, int]:
    """The answers of a file that training does not have, to whatever question, and how many it does have."""
    if not path and not (built.source and (path := built.source.with_suffix(".test.yaml")).is_file()):
        raise BedsideError(f"no answers to test on: write them in {path}, or name a file with --answers")
    assert path
    written = read_answers(path, built.tree)
    seen = {tuple(words(turn.plain)) for dialogue in built.dialogues for turn in dialogue.turns[::2]}
    kept = {route: [t for t in texts if tuple(words(Turn(t).plain)) not in seen] for route, texts in written.items()}
    if not any(kept.values()):
        raise BedsideError(f"{path}: training has every one of these answers: write them in other words")
    left_out = sum(len(written[route]) - len(texts) for route, texts in kept.items())
    return {route: texts for route, texts in kept.items() if texts}, left_out


def evaluate(model: Interviewer, answers: Answers, seed: int) -> dict[str, Any]:
    tree, random, embedder = model.tree, Random(seed), Embedder()
    contexts = [
        Context(turn_before(tree, tree.asked(r), answers, random), doctor_turn(tree, tree.asked(r)), Turn(text, r))
        for r, texts in answers.items()
        for text in texts
    ]
    conditions: tuple[Shown, ...] = ("doctor", "all", "none")
    usual, oracle, stateless = (
        list(zip(contexts, model.reply([context.showing(shown) for context in contexts]), strict=True))
        for shown in track(conditions, f"Testing the {type(model).__name__.lower()}", len(conditions))
    )
    pairs = [(tree.after(context.answer.states), turn.states[0]) for context, turn in usual]
    relations, distances = Counter(relation(tree, *p) for p in pairs), Counter(distance(tree, *p) for p in pairs)
    subsets = {
        "long": [(c, turn) for c, turn in usual if len(c.answer.states) == 1],
        "short": [(c, turn) for c, turn in usual if len(c.answer.states) == 2],
        "branching": [(c, turn) for c, turn in usual if len(tree.children(c.question.states[0])) > 1],
    }
    return {
        **_scores(tree, usual, embedder),
        "sequence_rate": round(sequence_rate(tree, _interviews(model, answers, random)), 4),
        "errors": {name: round(relations[name] / len(pairs), 4) for name in RELATIONS},
        "errors_by_distance": {str(edges): distances[edges] for edges in sorted(distances) if edges},
        **{name: _scores(tree, subset, embedder) if subset else None for name, subset in subsets.items()},
        "oracle": _scores(tree, oracle, embedder),
        "no_state": _scores(tree, stateless, embedder),
    }


def as_text(name: str, result: Mapping[str, Any]) -> str:
    lines = [f"{name:14}answers  state F1  BLEU-4  BERTScore"]
    rows = {"all": result} | {row: result[row] for row in ("long", "short", "branching", "oracle", "no_state")}
    for row, s in rows.items():
        if s:
            lines.append(f"  {row:12}{s['answers']:7}{s['state_f1']:10.2f}{s['bleu_4']:8.2f}{s['bertscore']:11.2f}")
    lines.append(f"  sequence rate: {result['sequence_rate']:.2f}")
    lines.append("  predicted state: " + ", ".join(f"{kind} {share:.0%}" for kind, share in result["errors"].items()))
    return "\n".join(lines).replace("_", " ") + "\n"


def deaf_f1(tree: Tree, answers: Answers) -> float:
    """The state F1 of a doctor who does not listen, and always takes a question's first branch."""
    routes = [route for route, texts in answers.items() for _ in texts]
    return state_f1([tree.after(r) for r in routes], [tree.questions[tree.asked(r)].answers[0].next for r in routes])


def state_f1(right: Sequence[str], predicted: Sequence[str]) -> float:
    """Averaged over the right states, each with the same weight."""
    return round(float(f1_score(right, predicted, labels=sorted(set(right)), average="macro", zero_division=0)), 4)


def sequence_rate(tree: Tree, interviews: Sequence[Sequence[str]]) -> float:
    """The share of runs of two or more consecutive states that the tree has, in the long form or the short."""
    runs = []
    for states in interviews:
        allowed = [after in map(tree.after, tree.routes[state]) for state, after in pairwise(states)]
        runs += [all(allowed[start:stop]) for start, stop in combinations(range(len(states)), 2)]
    return sum(runs) / len(runs) if runs else 0.0


def relation(tree: Tree, right: str, predicted: str) -> str:
    """What the predicted state is to the right one."""
    holds = (
        predicted == right,
        predicted in tree.children(right),
        right in tree.children(predicted),
        any({right, predicted} <= tree.children(state) for state in tree.questions),
        tree.questions[right].topic == tree.questions[predicted].topic,
        True,
    )
    return RELATIONS[holds.index(True)]


def distance(tree: Tree, one: str, other: str) -> int:
    """The fewest steps from question to question, forward or back."""
    reached, steps = {one}, 0
    while other not in reached:
        parents = {state for state in tree.questions if tree.children(state) & reached}
        reached, steps = reached.union(parents, *map(tree.children, reached)), steps + 1
    return steps


def _scores(tree: Tree, results: Sequence[tuple[Context, Turn]], embedder: Embedder) -> dict[str, float]:
    right = [tree.after(context.answer.states) for context, _ in results]
    predicted, said = [turn.states[0] for _, turn in results], [turn.text for _, turn in results]
    references = [tree.questions[state].text for state in right]
    embedder.tokens(said + references)  # In batches.
    return {
        "answers": len(results),
        "state_f1": state_f1(right, predicted),
        "state_accuracy": round(mean(a == b for a, b in zip(right, predicted, strict=True)), 4),
        "bleu_4": round(corpus_bleu(said, [references]).score / 100, 4),
        "bertscore": round(mean(embedder.bertscore(*pair)[1] for pair in zip(said, references, strict=True)), 4),
    }


def _interviews(model: Interviewer, answers: Answers, random: Random) -> list[list[str]]:
    """Whole interviews of a patient who gives one of the answers to whatever state the model is in."""
    tree = model.tree
    texts = {
        state: [text for route in routes for text in answers.get(route, ())] for state, routes in tree.routes.items()
    }
    interviews = [Interview(tree) for _ in range(INTERVIEWS)]
    while going := [each for each in interviews if not each.over and texts[each.states[-1]]]:
        turns = model.reply([each.add_answer(random.choice(texts[each.states[-1]])) for each in going])
        for each, turn in zip(going, turns, strict=True):
            each.asked.append(turn)
    return [each.states for each in interviews]
