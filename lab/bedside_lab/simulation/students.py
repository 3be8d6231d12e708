"""The three models of a student. Each asks through a function, which tells whether the patient understood."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from random import Random

from bedside.case import NO_ANSWER
from bedside_lab.simulation.repertoire import Repertoire
from bedside_lab.training.noise import with_typo

SWITCH = 0.2  # The chance, at each question, of going on as another student did from there.
TYPOS = 0.08
REPHRASINGS = 2
MOST_QUESTIONS = 150

Ask = Callable[[str, str], bool]
"""From the label that is meant, and the wording."""

Student = Callable[[Ask, Random], None]


def random_student(repertoire: Repertoire) -> Student:
    """The paper's unigram model: any question that anyone asked, whatever came before."""
    everything = [label for interview in repertoire.asked for label in interview]

    def interview(ask: Ask, random: Random) -> None:
        for label in random.choices(everything, k=min(len(random.choice(repertoire.asked)), MOST_QUESTIONS)):
            ask(label, random.choice(repertoire.wordings[label]))

    return interview


def prob_correct_student(repertoire: Repertoire) -> Student:
    """The rubric stands for the tutor's script: each item is asked for as often as real students did.

    The wrong move is a question that earns nothing.
    """
    counts = Counter(label for interview in repertoire.asked for label in interview)
    earning = {label for item in repertoire.script for label in item}
    idle = [label for label in counts.elements() if label not in earning]
    covered = [sum(not set(item).isdisjoint(each) for each in repertoire.asked) for item in repertoire.script]
    # The ones added are the paper's back-off, for what the corpus happens to lack.
    rates = [(count + 1) / (len(repertoire.asked) + 2) for count in covered]

    def interview(ask: Ask, random: Random) -> None:
        for item, rate in zip(repertoire.script, rates, strict=True):
            right = random.choices(item, [counts[label] + 1 for label in item])[0]
            label = right if random.random() < rate or not idle else random.choice(idle)
            ask(label, random.choice(repertoire.wordings[label]))

    return interview


def sequence_student(repertoire: Repertoire) -> Student:
    """Follows one real interview after another, changing over where they ask the same question."""
    places = defaultdict(list)
    for order in repertoire.interviews:
        for place, label in enumerate(order):
            places[label, order[:place].count(label)].append((order, place))

    def interview(ask: Ask, random: Random) -> None:
        order, place, asked = random.choice(repertoire.interviews), 0, Counter[str]()
        for _ in range(MOST_QUESTIONS):
            if place == len(order):
                return
            label = order[place]
            earlier = order[:place].count(label)
            if asked[label] <= earlier:  # A question comes again only where the real student asked it again.
                asked[label] += 1
                _insist(repertoire, label, ask, random)
                if random.random() < SWITCH:
                    order, place = random.choice(places[label, earlier])
            place += 1

    return interview


MODELS: Mapping[str, Callable[[Repertoire], Student]] = {
    "random": random_student,
    "prob-correct": prob_correct_student,
    "sequence": sequence_student,
}


def _insist(repertoire: Repertoire, label: str, ask: Ask, random: Random) -> None:
    untried = repertoire.wordings[label]
    for _ in range(1 + REPHRASINGS):
        wording = random.choice(untried)
        understood = ask(label, with_typo(wording, random) if random.random() < TYPOS else wording)
        if understood or label == NO_ANSWER or random.random() >= repertoire.persistence:
            return
        untried = [other for other in untried if other != wording] or [label]
