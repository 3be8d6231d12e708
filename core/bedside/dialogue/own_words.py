"""Check the words of a statement that name no term against the words of her replies."""

from collections.abc import Iterator
from itertools import pairwise

from bedside.case import Case, Question
from bedside.chart import Chart
from bedside.chart.statements import clauses_of
from bedside.dialogue.claims import other_words
from bedside.english.clauses import Clause
from bedside.english.quantities import quantities
from bedside.english.speech import split_lead, spoken_sentences
from bedside.english.text import normalize
from bedside.memo import memoized
from bedside.vocabulary.asks import Ask

RARE = 12  # One word alone confirms a claim only if it is in no more replies than this.


def has_unchecked_words(case: Case, chart: Chart, ask: Ask, matched: Question | None) -> bool:
    """Words that are no term count as checked where one of her replies has them all, with the same polarity."""
    rest = other_words(ask)
    if ask.clause.tags.covered("first of its kind", "this moment") and not ask.topics.qualities:
        return True
    if tells_of_an_effect(ask) and rest:
        return ask.topics.has_negation or not all(_is_a_known_factor(case, *factor) for factor in _factors(ask))
    if not rest:
        return bool(ask.topics.relatives) and not ask.topics.findings
    rest |= {
        token.stem
        for each in quantities(ask.clause.tokens)
        for token in ask.clause.tokens[each.start : each.end]
        if not ask.topics.findings
    }
    negated = ask.topics.has_negation and not any(named.negated for named in ask.topics.findings)
    own = _own_words(case, chart, negated)
    if matched and matched.asks and matched.role != "summary" and not ask.topics.name_places:
        own = [each for each in own if each[0] == matched.label]  # "I run a garage" does not confirm "you can run".
    for piece in _pieces(ask):
        claim = rest & {ask.clause.tokens[place].stem for place in piece}
        replies = len({label for label, words in own if claim <= words})
        if claim and (replies == 0 or (len(claim) == 1 and replies > RARE)):
            return True
    return False


def tells_of_an_effect(ask: Ask) -> bool:
    """As "rest helps" does, and "you were helping a friend" does not."""
    tags = ask.clause.tags
    return bool(tags.covered("effect") - tags.covered("lending a hand", "summary"))


def _pieces(ask: Ask) -> Iterator[range]:
    """The places between each two separators."""
    cuts = sorted(ask.clause.tags.covered("separator") - ask.topics.name_places)
    return (range(start + 1, end) for start, end in pairwise((-1, *cuts, len(ask.clause.tokens))))


def _factors(ask: Ask) -> Iterator[tuple[str, set[str]]]:
    """What is said to make it "better" or "worse". In "worse with stairs and cold", the cold too is "worse"."""
    tokens, tags, direction = ask.clause.tokens, ask.clause.tags, ""
    content = {*other_words(ask), *(tokens[place].stem for place in tags.covered("trigger"))}
    content |= {tokens[named.start].stem for named in ask.topics.findings if named.term.kind == "drug"}
    for piece in _pieces(ask):
        named = (word for word in ("better", "worse") if not tags.covered(f"for the {word}").isdisjoint(piece))
        direction = next(named, direction)
        words = {tokens[place].stem for place in set(piece) - tags.covered("effect", "particle")} & content
        if words:
            yield direction, words


def _is_a_known_factor(case: Case, direction: str, words: set[str]) -> bool:
    """Only her replies on what makes it better can confirm that something does."""
    known: set[str] = set()
    for question in filter(None, map(case.questions.get, case.roles.get("factors", ()))):
        name = Clause.of(question.label)
        if [name.between(*span) for span in name.tags.of("direction")] != [direction]:
            continue
        lead, reply = split_lead(question.replies[0])
        sentences = [Clause.of(normalize(sentence)) for sentence in spoken_sentences(reply)]
        if lead:  # "Is it worse with exertion?" "Yes."
            known.update(token.stem for token in name.tokens)
        elif "making" in name.tags:
            known.update(token.stem for each in sentences if "negation" not in each.tags for token in each.tokens)
    return words <= known


@memoized(maxsize=256)
def _own_words(case: Case, chart: Chart, negated: bool) -> list[tuple[str, frozenset[str]]]:
    """For each clause of the author's replies that denies, or that asserts: its question's label, and its stems."""
    words = []
    for question in (each for each in case.questions.values() if not each.inherited):
        asked = chart.scopes.by_name[question.label].ask.clause
        for reply in () if "earlier bout" in asked.tags else question.replies:
            # "Resting" says that rest makes it better only together with its question.
            offers_a_choice = any(token.word == "or" for token in asked.tokens)
            shared = [] if offers_a_choice or split_lead(reply)[0] is False else asked.tokens
            for _, clause, topics in clauses_of(chart.vocabulary, reply):
                if topics.has_negation == negated and "past" not in clause.tags:
                    words.append((question.label, frozenset(token.stem for token in (*clause.tokens, *shared))))
    return words
