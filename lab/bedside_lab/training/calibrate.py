"""Fit a bundle's chooser and confidence on a case's calibration questions."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bedside.bundle import CHOOSER, CLASSES, Bundle, Classes, seal
from bedside.case import NO_ANSWER, Case
from bedside.corpus import Example, conversations, read_corpus
from bedside.dialogue import Memory, parse, take_turn
from bedside.dialogue.subjects import bare_follow_up
from bedside.opinions import Reading, fallback
from bedside.rules.embedded import EmbeddedEngine
from bedside_chooser.chooser import ChooserFile, gather, key_of
from bedside_chooser.ranking import NONE_OF_THESE
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network
from bedside_lab.progress import track
from bedside_lab.training.fit_chooser import CHOOSERS, Trial, fit_agreement

_GROUPS = 20  # The classes are hidden one such group at a time.
_HIDDEN_WEIGHT = 0.03
_DISSENT_WEIGHT = 0.04


def read_calibration(path: Path) -> list[Example]:
    return [replace(row, conversation=f"{path}/{row.conversation or row.line}") for row in read_corpus(path)]


def calibration_trials(bundle: Bundle, sets: Mapping[Case, Sequence[Example]]) -> list[Trial]:
    network = Network(bundle)
    return [trial for case, examples in sets.items() for trial in case_trials(network, case, examples)]


def calibrate(bundle: Bundle, chooser: str, trials: Sequence[Trial]) -> Bundle:
    (bundle.folder / CHOOSER).write_text(ChooserFile(model=CHOOSERS[chooser](trials)).model_dump_json(), "utf-8")
    classes = bundle.read(CLASSES, Classes).model_copy(update={"agreement": fit_agreement(trials)})
    (bundle.folder / CLASSES).write_text(classes.model_dump_json(), "utf-8")
    return seal(bundle.folder, bundle.manifest)


def case_trials(network: Network, case: Case, examples: Sequence[Example]) -> Iterator[Trial]:
    """Each question as it is, and twice more with little weight.

    One copy has its class hidden from both systems, so it looks like a question that is near the case's own but out
    of scope. In the other, no candidate is right. Real labels now and then differ from even the surest answer, and
    that copy keeps `confidence` from reaching 1.
    """
    case = without(case, {question.key for question in case.questions.values()} - set(network.classes.keys))
    classifier, engine = Classifier(network, case), EmbeddedEngine(case)
    keys = sorted({question.key for question in case.questions.values()})
    group_of = {key: index % _GROUPS for index, key in enumerate(keys)}
    lesser = [without(case, keys[start::_GROUPS]) for start in range(_GROUPS)]
    lesser_classifiers = [Classifier(network, each) for each in lesser]
    groups = conversations(examples)
    for group in track(groups, "Calibration questions", len(groups)):
        memory = Memory()
        for example in (examples[index] for index in group):
            previous, truth, name = memory.previous, key_of(case, example.label), example.conversation or ""
            utterance = parse(case, example.question)
            opinions = [(t, classifier.classify(t, previous), engine.match(t)) for t in utterance.texts]
            readings = [Reading(*each, fallback(*each[1:])) for each in opinions]
            answer = take_turn(case, memory, utterance, readings, blind=True)
            memory = answer.memory
            for text, scores, matches in opinions:
                if not answer.reading or text != answer.reading.text or bare_follow_up(case, text, memory.subjects):
                    continue
                trial = Trial(gather(case, text, scores, matches), truth, name, tallied=False)
                yield trial
                yield replace(trial, truth=NONE_OF_THESE, weight=_DISSENT_WEIGHT)
                if truth != NO_ANSWER:
                    hidden = lesser_classifiers[group_of[truth]].classify(text, previous)
                    evidence = gather(lesser[group_of[truth]], text, hidden, matches)
                    yield replace(trial, evidence=evidence, truth=NO_ANSWER, weight=_HIDDEN_WEIGHT)


def without(case: Case, keys: Collection[str]) -> Case:
    """The case as if these classes had never been written."""
    gone = {label for label, question in case.questions.items() if question.key in keys}

    def kept(groups: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, str]]:
        return {name: {s: label for s, label in group.items() if label not in gone} for name, group in groups.items()}

    return replace(
        case,
        questions={label: question for label, question in case.questions.items() if label not in gone},
        labels={key: label for key, label in case.labels.items() if label not in gone},
        names={name: label for name, label in case.names.items() if label not in gone},
        roots={label: root for label, root in case.roots.items() if label not in gone},
        phrasings=tuple(phrasing for phrasing in case.phrasings if phrasing.label not in gone),
        rules=tuple(rule for rule in case.rules if rule.label not in gone),
        siblings=kept(case.siblings),
        bare=kept(case.bare),
    )
