"""An ask: one thing that a student asks or says, with its form, polarity and terms."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bedside.english.clauses import Clause, Form, last_words
from bedside.vocabulary.names import Vocabulary
from bedside.vocabulary.topics import Topics, find_topics

# Where phrases of two details overlap, as in "how many times" and "how many", the first here is meant.
DETAILS = ("treatment", "onset", "frequency", "age", "occasion", "since", "dose", "reason", "place", "more")


@dataclass(frozen=True, slots=True, eq=False)
class Ask:
    clause: Clause
    form: Form
    topics: Topics
    negative: bool  # "You don't smoke?", "No fever?"
    detail: str  # What an open question wants to know of a fact, such as "since". Empty for anything else.
    is_plain: bool  # It asks whether someone has its terms, and nothing else.
    is_item: bool = field(default=False, kw_only=True)  # It was cut from a list.
    # Where an informant speaks for the patient: whether its "you" is the informant, and whether it named the patient.
    to_informant: bool = field(default=False, kw_only=True)
    about_patient: bool = field(default=False, kw_only=True)

    @property
    def text(self) -> str:
        """Less an opening such as "to recap,", behind which the hybrid would not see what is said."""
        clause = self.clause
        start = clause.tags.skip("summary", clause.first) if self.form == "summary" else clause.first
        if start > clause.first and len(clause.tags.structural) < len(clause.tokens):
            return last_words(clause.between(clause.tags.skip("opener", start)) or clause.text)
        return last_words(clause.text)

    @property
    def is_question(self) -> bool:
        """ "You don't smoke, do you?" is one, though it has the form of a statement."""
        return self.form not in ("statement", "summary", "declined") or self.is_leading

    @property
    def is_leading(self) -> bool:
        return self.form == "statement" and self.clause.questioning

    @property
    def named_words(self) -> Iterator[str]:
        """The stems of the words that name its terms."""
        topics, structural = self.topics, self.clause.tags.structural
        for named in (*topics.findings, *topics.sites, *topics.qualities, *topics.relatives):
            yield from (self.clause.tokens[at].stem for at in range(named.start, named.end) if at not in structural)


def read_ask(vocabulary: Vocabulary, clause: Clause) -> Ask:
    form, topics = clause.form, find_topics(vocabulary, clause)
    detail = _detail(clause, form, topics)
    is_plain = not detail and _is_plain(clause, form, topics)
    return Ask(clause, form, topics, _is_negative(clause, topics), detail, is_plain)


def _is_plain(clause: Clause, form: Form, topics: Topics) -> bool:
    tags = clause.tags
    if not topics.findings or topics.rest or topics.sites or topics.qualities:
        return False
    if "offer" in tags or "comparison" in tags or "worsening" in tags:
        return False
    if tags.starts("about a thing", clause.first):  # "Is it stressful?" is not about her.
        return False
    if "exclusive" in tags and any(named.term.kind in ("drug", "condition") for named in topics.findings):
        return False
    return form != "open" or all(named.healthy for named in topics.findings)


def _is_negative(clause: Clause, topics: Topics) -> bool:
    if "negation" not in clause.tags:
        return False
    named = (*topics.findings, *topics.qualities)
    return any(each.negated for each in named) if named else topics.has_negation


def _detail(clause: Clause, form: Form, topics: Topics) -> str:
    """A detail is asked by an open question, or by a fragment such as "dose?"."""
    tags = clause.tags
    if "order" in tags:
        return "since"
    if tags.starts("treated", len(clause.tokens) - 1) and tags.starts("past auxiliary", clause.first):
        return "treatment"
    for detail in filter(tags.spans.__contains__, DETAILS):
        starts = [start for start, _ in tags.of(detail) if not tags.starts("condition", start)]
        if detail == "since":
            starts = [start for start in starts if not _is_a_conjunction(clause, start)]
        if detail == "treatment":  # "Medication for your heart" is the name of a class.
            starts = [start for start, end in tags.of(detail) if not topics.name_places.issuperset((start, end))]
        if starts and (form == "open" or detail == "treatment" or clause.first in starts):
            return detail
    return ""


def _is_a_conjunction(clause: Clause, place: int) -> bool:
    """As the "when" of "what do you do when one comes on?" is."""
    if clause.tokens[place].word != "when" or clause.tags.starts("separator", place - 1):
        return False
    return any(start < place for start, _ in clause.tags.of("question word"))
