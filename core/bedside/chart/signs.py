"""What the examination finds, which the patient may or may not have noticed."""

from collections.abc import Iterator

from bedside.case import Case
from bedside.chart.model import Fact
from bedside.chart.statements import statements
from bedside.english.speech import said
from bedside.vocabulary import Vocabulary
from bedside.vocabulary.terms import GENERAL, PAIN


def signs(case: Case, vocabulary: Vocabulary) -> Iterator[Fact]:
    """With a rash on examination and no word on it in the history, she neither tells of a rash nor denies one."""
    abnormal = (entry.result for entry in (case.about.examination or {}).values() if entry.is_abnormal)
    for result in abnormal:
        for found in statements(vocabulary, result):
            is_a_symptom = found.term.kind == "symptom" and found.term.id not in (PAIN, *GENERAL)
            if is_a_symptom and found.present and found.of is None:
                yield Fact(found.term, None, None, said("not sure about", bare=found.term.bare), "reply", None)
