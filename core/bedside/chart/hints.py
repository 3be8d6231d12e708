"""The terms that a sentence may speak of without naming them. She then says the sentence, and denies nothing."""

from collections.abc import Iterator, Mapping
from functools import cache

from bedside.chart.everyday import content_places, content_stems, empty_words, with_alike
from bedside.english.clauses import Clause, split_statements
from bedside.english.dictionary import by_frequency
from bedside.english.tokens import stem
from bedside.vocabulary import Term, Vocabulary, library_vocabulary
from bedside.vocabulary.terms import GENERAL, PAIN, PROBLEMS
from bedside.vocabulary.topics import Topics, find_topics

COMMON = 7000  # So many of the commonest words tell nothing by themselves.
MOST_TERMS_OF_A_WORD = 3
SPREAD = 3  # The most words from one word of a name to another.
_SORE = ("stiffness", "tenderness", "cramps")  # With one of these she cannot deny a pain there.
_FRAME = frozenset({"i", "be", "have", "in", "on", "to", "at", "with", "when", "not", "no", "for", "feel", "get"})


def hinted_terms(vocabulary: Vocabulary, sentence: Clause, topics: Topics, question: Clause) -> frozenset[Term]:
    """`question` is the one whose reply the sentence is in."""
    hinted = {*_spread_out(vocabulary, sentence), *_by_a_rare_word(vocabulary, sentence, topics)}
    hinted.update(_loosely_named_drugs(vocabulary, sentence))
    for clause in split_statements(sentence):
        if "negation" not in clause.tags:
            hinted.update(_with_the_question(vocabulary, clause, question))
            hinted.update(_at_its_sites(vocabulary, clause, question))
    return frozenset(hinted)


def _spread_out(vocabulary: Vocabulary, clause: Clause) -> Iterator[Term]:
    """ "She was born five weeks early" has the name "born early"."""
    stems = [token.stem for token in clause.tokens]
    for at in content_places(clause):
        near = stems[max(at - SPREAD, 0) : at + SPREAD + 1]
        found = vocabulary.scattered(set(near), {stems[at]})
        if found and "," not in near and len(found[1] - _FRAME - empty_words()) > 1:
            yield found[0]


def _loosely_named_drugs(vocabulary: Vocabulary, clause: Clause) -> Iterator[Term]:
    """As the iron is in "they gave me iron"."""
    return (each.term for each in vocabulary.find(clause.tokens) if each.use == "loose" and each.term.kind == "drug")


def _with_the_question(vocabulary: Vocabulary, clause: Clause, question: Clause) -> Iterator[Term]:
    """After "what does the stool look like?", "there is blood in it" has the name "blood in stool"."""
    asked = content_stems(question)
    framing = _FRAME | {token.stem for token in question.tokens}
    for word in with_alike(content_stems(clause)) - asked if asked else ():
        found = vocabulary.scattered({word, *asked, *framing}, {word})
        if found and found[0].kind == "symptom" and not asked.isdisjoint(found[1]):
            yield found[0]


def _at_its_sites(vocabulary: Vocabulary, clause: Clause, question: Clause) -> Iterator[Term]:
    """ "My calf is tight and puffy" tells of a swelling there. So does "My calf" after "is anything swollen?"."""
    sites = [named.term for named in find_topics(vocabulary, clause).sites]
    symptoms = _taking_a_site(vocabulary, clause)
    if not symptoms and not find_topics(vocabulary, question).sites:
        symptoms = [term for term in _taking_a_site(vocabulary, question) if term.id != PAIN]
    if not sites and symptoms:
        sites = [named.term for named in find_topics(vocabulary, question).sites]
    if any(symptom.id in _SORE for symptom in symptoms):
        symptoms += filter(None, [vocabulary.get(PAIN)])
    return (vocabulary.pair(symptom, site) for symptom in symptoms for site in sites)


def _taking_a_site(vocabulary: Vocabulary, clause: Clause) -> list[Term]:
    named = (each.term for each in vocabulary.find(clause.tokens) if each.use != "function")
    terms = [wider for term in named for wider in (term, *_unplaced_wider(vocabulary, term))]
    symptoms = (term for term in terms if term.takes_site and term.kind == "symptom")
    return [term for term in symptoms if term.id not in (PROBLEMS, *GENERAL)]


def _unplaced_wider(vocabulary: Vocabulary, term: Term) -> list[Term]:
    """Morning stiffness, unlike a stiff neck, may be anywhere."""
    return [] if term.site else list(filter(None, map(vocabulary.get, sorted(term.implied))))


def _by_a_rare_word(vocabulary: Vocabulary, clause: Clause, topics: Topics) -> Iterator[Term]:
    """ "I had polyps taken out of my nose" has the telling word of "nasal polyps". "He swallows fine" has none."""
    functions = {clause.tokens[each.start].stem for each in vocabulary.find(clause.tokens) if each.use == "function"}
    return (term for word in topics.rest if word not in functions for term in _terms_by_rare_word().get(word, ()))


@cache
def _terms_by_rare_word() -> Mapping[str, set[Term]]:
    common = frozenset(by_frequency()[:COMMON])
    found: dict[str, set[Term]] = {}
    for name, term in library_vocabulary().written_names:
        if term.kind in ("symptom", "condition", "procedure", "habit"):
            for word in (word for word in name.split() if word not in common and stem(word) not in common):
                found.setdefault(stem(word), set()).add(term)
    return {word: terms for word, terms in found.items() if len(terms) <= MOST_TERMS_OF_A_WORD}
