"""Find the term that an author means by a name, and add it to the case's vocabulary where the library lacks it."""

from collections.abc import Iterable

from bedside.english.clauses import Clause
from bedside.english.text import normalize
from bedside.vocabulary import Kind, Term, Vocabulary
from bedside.vocabulary.load import ROOTS
from bedside.vocabulary.topics import Topics, find_topics


def read_name(vocabulary: Vocabulary, name: str) -> Topics:
    return find_topics(vocabulary, Clause.of(normalize(name)))


def known_term(vocabulary: Vocabulary, name: str) -> Term | None:
    """The term that the whole of a name stands for, as "pain in the elbow" does and "blue toes" does not."""
    topics = read_name(vocabulary, name)
    is_whole = len(topics.findings) == 1 and not (topics.rest or topics.sites or topics.qualities)
    return topics.findings[0].term if is_whole else None


def own_term(vocabulary: Vocabulary, name: str, kind: Kind | None = None, called: Iterable[str] = ()) -> Term:
    """A new term stands under any that its name holds: "barking cough" is a cough."""
    term = known_term(vocabulary, name)
    if term is None:
        topics = read_name(vocabulary, name)
        inside = [named.term for named in topics.findings]
        kind = kind or (inside[0].kind if inside else "symptom")
        implied = {ancestor for parent in inside for ancestor in (parent.id, *parent.implied)}
        implied |= {ROOTS[kind]} if kind in ROOTS else set()
        sites = (*(parent.site for parent in inside), *(named.term for named in topics.sites))
        site = next(filter(None, sites), None)
        term = Term(normalize(name), kind, name, frozenset(implied), site)
        vocabulary.add(term, name)
    for other in called:
        if known_term(vocabulary, other) is None:
            vocabulary.add(term, other)
    return term
