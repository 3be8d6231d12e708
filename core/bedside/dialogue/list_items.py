"""The items of a list, and the words that each takes from its neighbours or from the whole list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bedside.english.clauses import Clause
from bedside.vocabulary import Term, Vocabulary
from bedside.vocabulary.asks import Ask, read_ask
from bedside.vocabulary.terms import ALLERGIES, GENERAL, PAIN, PROBLEMS
from bedside.vocabulary.topics import Named

BORROWED = 4  # The most words that an item takes from its neighbour, as "jaw" takes "pain in your".


@dataclass(frozen=True, slots=True)
class Piece:
    """What stands between two separators."""

    ask: Ask
    start: int  # In the whole clause's tokens.
    end: int

    @property
    def head(self) -> tuple[int, int] | None:
        """Where the thing that it lists begins and ends, in its own tokens. None if it lists nothing."""
        spans = [(named.start, named.end) for named in self.ask.topics.findings]
        spans += self.ask.clause.tags.of("topic")
        return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None

    @property
    def named(self) -> frozenset[object]:
        """The same for both pieces of "a sharp pain or a dull pain", which is no list."""
        return frozenset(each.term for each in self.ask.topics.findings) or frozenset([self.start])

    @property
    def own_words_from(self) -> int:
        """Where its head begins, with any words that describe it: the "severe" of "have you had a severe headache"."""
        assert self.head
        describing = {place for named in self.ask.topics.qualities for place in range(named.start, named.end)}
        start = self.head[0]
        while start - 1 in describing:
            start -= 1
        return start


def read_text(vocabulary: Vocabulary, text: str, questioning: bool = False) -> Ask:
    return read_ask(vocabulary, Clause.of(" ".join(text.split()), questioning))


def completed(vocabulary: Vocabulary, pieces: list[Piece], place: int) -> Piece:
    """A piece that is no term by itself may be one with a neighbour's words, as in "chest or arm pain"."""
    piece = pieces[place]
    if sharing := _with_the_last_noun(vocabulary, piece, pieces[-1]):
        return sharing
    earlier_terms = [named.term.id for earlier in pieces[:place] for named in earlier.ask.topics.findings]
    if ALLERGIES in earlier_terms and _may_be_an_allergen(piece):
        cause = piece.ask.clause.text.removeprefix("to ")
        return replace(piece, ask=read_text(vocabulary, f"{ALLERGIES} to {cause}"))
    follows_an_allergy = any(has_allergy_to(earlier.ask.topics.findings) for earlier in pieces[:place])
    is_drug = any(named.term.kind == "drug" for named in piece.ask.topics.findings)
    is_a_function = any(
        named.loose and named.healthy for named in piece.ask.topics.findings
    )  # "Loss of taste or smell".
    is_incomplete = is_a_function or _lacks_its_site(piece, pieces[0])
    may_borrow = piece.head is None or (is_drug and follows_an_allergy) or (is_incomplete and place > 0)
    if not (may_borrow and piece.ask.clause.has_content):
        return piece
    for text in _with_borrowed_words(pieces, place):
        ask = read_text(vocabulary, text)
        topics = ask.topics
        stem_words = piece.ask.topics.rest if piece.ask.topics.sites else ()
        is_whole = len(topics.findings) == 1 and not topics.sites and set(topics.rest).issubset(stem_words)
        is_whole = is_whole and not _is_a_chance_pair(vocabulary, topics.findings[0].term, pieces)
        if is_whole and not (is_drug and topics.findings[0].term.kind == "drug"):
            return Piece(ask, piece.start, piece.end)
    return piece


def _may_be_an_allergen(piece: Piece) -> bool:
    """As the last piece is in "any allergies, to medicines?" and in "any allergies, like penicillin?"."""
    clause, topics = piece.ask.clause, piece.ask.topics
    drugs = [named for named in topics.findings if named.term.kind == "drug" and named.term.id not in GENERAL]
    is_a_bare_name = bool(drugs or topics.allergens) and len(topics.name_places) in (0, len(clause.tokens))
    return clause.between(0, 1) == "to" or is_a_bare_name


def _lacks_its_site(piece: Piece, first: Piece) -> bool:
    """As the last word does in "eye redness or pain" and in "ear pain or drainage"."""
    is_vague = any(each.term.id == PAIN or (each.loose and each.term.takes_site) for each in piece.ask.topics.findings)
    has_a_heading = any(each.term.base == PROBLEMS for each in first.ask.topics.findings)
    return is_vague and len(piece.ask.clause.tokens) == 1 and not has_a_heading


def _is_a_chance_pair(vocabulary: Vocabulary, term: Term, pieces: list[Piece]) -> bool:
    """In "your blood pressure or your heart", the heart does not borrow "blood" and become a bleeding."""
    if term.kind != "symptom" or term.base in ("", PROBLEMS) or vocabulary.get(term.id):
        return False
    return not any(named.term.kind == "symptom" for piece in pieces for named in piece.ask.topics.findings)


def _with_the_last_noun(vocabulary: Vocabulary, piece: Piece, last: Piece) -> Piece | None:
    """In "your flu and pneumonia vaccines", the flu is a vaccine and no illness."""
    own, final = piece.ask.topics.findings, last.ask.topics.findings
    if len(own) != 1 or len(final) != 1 or own[0].term.kind != "condition" or final[0].end - final[0].start < 2:
        return None
    if final[0].term.kind not in ("procedure", "test") or own[0].end < len(piece.ask.clause.tokens):
        return None
    ask = read_text(vocabulary, f"{piece.ask.clause.text} {last.ask.clause.between(final[0].end - 1, final[0].end)}")
    is_alike = [named.term.kind for named in ask.topics.findings] == [final[0].term.kind]
    return Piece(ask, piece.start, piece.end) if is_alike else None


def _with_borrowed_words(pieces: list[Piece], place: int) -> Iterator[str]:
    own = pieces[place].ask.clause.text
    before = next((piece for piece in reversed(pieces[:place]) if piece.head), None)
    later = [piece for piece in pieces[place + 1 :] if piece.head]
    if before and before.head:
        start, end = before.head
        for stop in range(min(end - 1, start + BORROWED), start, -1):
            yield f"{before.ask.clause.between(start, stop)} {own}"
    for after in (*later[:1], *later[1:][-1:]):  # The next, and the last.
        assert after.head
        start, end = after.head
        for begin in range(max(start + 1, end - BORROWED), min(end + 1, len(after.ask.clause.tokens))):
            yield f"{own} {after.ask.clause.between(begin)}"
    if pieces[place].ask.topics.sites and "trouble" in pieces[0].ask.clause.tags:  # "Any trouble with X, thyroid or Y?"
        yield f"{own} {PROBLEMS}"


def has_allergy_to(findings: tuple[Named, ...]) -> bool:
    return any(ALLERGIES in named.term.implied for named in findings)


def shared_stem(whole: Ask, first: Piece) -> str:
    """The words before the first item, from the last question that opens there."""
    lead = first.ask.clause.between(0, first.own_words_from)
    start = first.start
    if not first.ask.clause.tags.of("question opening"):
        start = max((begin for begin, _ in whole.clause.tags.of("question opening") if begin < first.start), default=0)
    relative = next((named for named in whole.topics.relatives if named.end <= start), None)
    shared = [token.word for at, token in enumerate(whole.clause.tokens[: first.start]) if at >= start]
    structural = whole.clause.tags.structural - whole.clause.tags.covered("separator", "example")
    keeps = structural | {at for named in whole.topics.relatives for at in range(named.start, named.end)}
    kept = [word for at, word in enumerate(shared, start) if at in keeps]
    return " ".join((whole.clause.between(relative.start, relative.end) if relative else "", *kept, lead))


def shared_tail(whole: Ask, last: Piece, later: list[Piece]) -> str:
    """The words after the last item, if they add nothing but a time or a relative: "lately", "in the family"."""
    assert last.head
    words = last.ask.clause.between(last.head[1]) if not (last.ask.topics.rest or last.ask.detail) else ""
    relatives = (piece.ask.clause.text for piece in later if piece.ask.topics.relatives)
    return " ".join((words, *relatives))


def with_shared_words(item: Piece, stem: str, tail: str, first: Piece, last: Piece) -> str:
    clause = item.ask.clause
    text = clause.between(item.own_words_from) if item is first else clause.text
    if item is not last and _takes_the_site(item, last):
        text = f"{text} {_site_words(last)}"
    elif site := _site_of_the_heading(item, first):
        text = f"{text} in your {site.bare}"
    elif item is not last and _is_an_adjective(item) and (noun := _after_its_adjective(last)):
        text = f"{text} {noun}"
    elif item is not first and len(clause.tokens) == 1 and _is_an_adjective(item):
        text = f"{_before_its_adjective(first)} {text}"
    if item is not first and _lacks_its_subject(item, stem, text):
        text = f"{first.ask.clause.between(first.own_words_from, first.own_words_from + 1)} {text}"
    own_opening = item is not first and any(start == 0 for start, _ in clause.tags.of("yes or no opening"))
    if item is not first and clause.tags.starts("article", 0):  # Its own article takes the place of the stem's.
        stem = Clause.of(stem).without_last("article")
    if item is not first and clause.tags.starts("negation", 0):  # "More stressed than usual, or not sleeping?"
        stem, tail = stem.strip().removesuffix(" more"), ""
    if item is not first and text.endswith("ed") and " " not in text:  # "Felt dizzy or fainted" is not "felt faint".
        stem = stem.strip().removesuffix(" felt")
    return text if own_opening else f"{stem} {text} {'' if item is last and text.endswith(tail.strip()) else tail}"


def _lacks_its_subject(item: Piece, stem: str, text: str) -> bool:
    """As "gritty" does in "are your eyes dry or gritty?"."""
    opening, topics = Clause.of(stem.strip()), item.ask.topics
    is_before_a_subject = opening.between(-1) == "your" and opening.tags.starts("auxiliary", len(opening.tokens) - 2)
    has_its_own = topics.sites or any(named.term.site or not named.term.takes_site for named in topics.findings)
    is_as_said = text.strip() == item.ask.clause.text and not item.ask.clause.tags.starts("determiner", 0)
    return is_before_a_subject and is_as_said and not has_its_own


def _takes_the_site(item: Piece, last: Piece) -> bool:
    """As "numbness" does in "numbness or tingling in your legs"."""
    terms = [named.term for named in item.ask.topics.findings[-1:]]
    return bool(_site_words(last)) and any(term.takes_site and term.id != ALLERGIES for term in terms)


def site_givers(item: Piece, items: list[Piece]) -> list[Piece]:
    """The items that each give it a site: both limbs of "weakness or numbness in your arms or legs". Else the last."""
    if not _takes_the_site(item, items[-1]):
        return items[-1:]
    base = items[-1].ask.topics.findings[-1].term.base
    later = (other for other in items if other.start > item.start and _site_words(other))
    return [other for other in later if other.ask.topics.findings[-1].term.base == base] or items[-1:]


def _site_of_the_heading(item: Piece, first: Piece) -> Term | None:
    """In "any trouble with your stomach, like pain or bloating?", the pain is in the stomach."""
    is_bare_pain = [named.term.id for named in item.ask.topics.findings] == [PAIN] and len(item.ask.clause.tokens) == 1
    sites = (named.term.site for named in first.ask.topics.findings if named.term.base == PROBLEMS)
    return next(sites, None) if is_bare_pain else None


def _site_words(piece: Piece) -> str:
    """The "in your legs" of "tingling in your legs"."""
    clause = piece.ask.clause
    for named in piece.ask.topics.findings[-1:]:
        links = [start for start, _ in clause.tags.of("link") if named.start < start < named.end]
        if named.term.site and links:
            return clause.between(links[0], named.end)
    return ""


def _is_an_adjective(item: Piece) -> bool:
    clause = item.ask.clause
    return (
        item.head is not None
        and item.head[0] == len(clause.tokens) - 1
        and clause.tags.starts("adjective", item.head[0])
    )


def _after_its_adjective(piece: Piece) -> str:
    """The "eyes" of "itchy eyes"."""
    clause = piece.ask.clause
    assert piece.head
    start, end = piece.head
    return clause.between(start + 1, end) if clause.tags.starts("adjective", start) else ""


def _before_its_adjective(piece: Piece) -> str:
    """The "calf" of "is your calf swollen"."""
    clause = piece.ask.clause
    assert piece.head
    start, end = piece.head
    return clause.between(start, end - 1) if clause.tags.starts("adjective", end - 1) else ""
