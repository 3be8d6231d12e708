"""What she takes for an illness, where the author listed both and did not say which is for which."""

from collections.abc import Sequence

from bedside.chart.model import Detail, Fact
from bedside.chart.wording import affirmation_of_all

# For the id of an illness, those of the drugs that treat it.
TREATED_WITH = {
    "high blood pressure": ("blood pressure medicine",),
    "high cholesterol": ("cholesterol medicine",),
    "diabetes": ("diabetes medicine",),
    "gout": ("gout medicine",),
    "asthma": ("inhaler", "bronchodilator"),
    "copd": ("inhaler", "bronchodilator"),
    "epilepsy": ("seizure medicine",),
    "osteoporosis": ("osteoporosis medicine",),
    "underactive thyroid": ("thyroid medicine",),
    "overactive thyroid": ("thyroid medicine",),
    "reflux disease": ("heartburn medicine",),
    "heartburn": ("heartburn medicine",),
    "depression": ("antidepressants",),
    "adhd": ("adhd medicine",),
    "hiv": ("hiv medicine",),
    "enlarged prostate": ("prostate medicine",),
    "hay fever": ("antihistamines",),
    "atrial fibrillation": ("anticoagulant", "antiarrhythmic"),
}


def likely_treatment(illness: Fact, facts: Sequence[Fact]) -> Detail | None:
    """She names the drugs, and does not claim to know what they are for."""
    kinds = [kind for name, drugs in TREATED_WITH.items() if illness.term.is_a(name) for kind in drugs]
    if not kinds or illness.of or illness.past or not illness.present or "treatment" in illness.details:
        return None
    taken = (fact.term for fact in facts if fact.present and not (fact.of or fact.past) and fact.term.id not in kinds)
    drugs = [term for term in taken if any(map(term.is_a, kinds))]
    return Detail(affirmation_of_all(drugs)) if drugs else None
