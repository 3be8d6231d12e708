"""A term, and which terms imply which."""

import re
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["symptom", "condition", "drug", "procedure", "test", "habit", "allergen", "site", "relative", "quality"]

# The terms at the top of the trees, which the grammar and the chart need by name.
PROBLEMS = "problems"
PAIN = "pain"
DEATH = "death"
CONDITIONS = "medical conditions"
MEDICINES = "medicines"
SURGERY = "surgery"
ALLERGIES = "allergies"
FAMILY = "family"
CHILDREN = "children"
PARTNER = "partner"
SIDE = "side"
LIMBS = ("limb", "joint")
ALCOHOL = "alcohol"
FEWER_FLUIDS = "drinking less than usual"
SMOKING = "smoking"
OTHERS_SMOKE = "secondhand smoke"

GENERAL = frozenset({CONDITIONS, MEDICINES, SURGERY, ALLERGIES})
"""Asked about one of these, a patient lists what she has."""

ILLNESSES = ("condition", "symptom", "allergen")
"""The kinds of term that she would know a relative to have."""

_ARTICLE = re.compile(r"^(?:an?|the) ")
_NOTHING: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Term:
    id: str
    kind: Kind = field(compare=False)
    spoken: str = field(compare=False)  # As in "I haven't had a fever".
    implied: frozenset[str] = field(default=_NOTHING, compare=False)  # The ids of all its ancestors.
    site: "Term | None" = field(default=None, compare=False)  # Of an allergy, what it is to.
    base: str = field(default="", compare=False)  # Of "elbow pain", "pain". Empty unless it is such a pair.
    takes_site: bool = field(default=False, compare=False)
    near: frozenset[str] = field(default=_NOTHING, compare=False)
    opposite: frozenset[str] = field(default=_NOTHING, compare=False)
    affirmation: str = field(default="", compare=False)
    denial: str = field(default="", compare=False)

    @property
    def bare(self) -> str:
        """As in "No fever"."""
        return _ARTICLE.sub("", self.spoken)

    def is_a(self, term_id: str) -> bool:
        return self.id == term_id or term_id in self.implied

    def implies(self, other: "Term") -> bool:
        """Whoever has this has the other too: knee pain implies leg pain, pain and knee problems."""
        if self.is_a(other.id):
            return True
        if not (other.base and other.site and self.site and self.site.implies(other.site)):
            return False
        return self.is_a(other.base) or (other.base == PROBLEMS and self.kind in ("symptom", "condition"))


def are_related(first: Term | None, second: Term | None) -> bool:
    """Of two relatives, whether one is or includes the other. None is the patient."""
    if first is None or second is None:
        return first is second
    return first.implies(second) or second.implies(first)


def term_id(spoken: str) -> str:
    return _ARTICLE.sub("", spoken).lower()
