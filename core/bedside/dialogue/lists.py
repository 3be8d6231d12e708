"""Split a list into one ask for each item, and give each item the words that the list shares.

"Any pain in your arm or jaw lately?" becomes "any pain in your arm lately" and "any pain in your jaw lately".
"Is it sharp or dull?" has no terms to list, and stays one ask.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bedside.english.clauses import Clause
from bedside.vocabulary import Term, Vocabulary
from bedside.vocabulary.asks import Ask, read_ask
from bedside.vocabulary.terms import ALLERGIES, GENERAL, PAIN, PROBLEMS
from bedside.vocabulary.topics import Named

MAX_ITEMS = 12  # Enough to tell that a list has more asks than a turn may.
BORROWED = 4  # The most words that an item takes from its neighbour, as "jaw" takes "pain in your".
UNKNOWN_ITEM_WORDS = 3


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


def split_list(vocabulary: Vocabulary, ask: Ask) -> list[Ask]:
    tags = ask.clause.tags
    if not ask.clause.has_separator and "example" not in tags:
        return [ask]
    if "order" in tags:
        return [ask]
    if "making" in tags and len(tags.of("direction")) == 2:
        return _both_directions(vocabulary, ask)
    if whole := _without_a_filler(vocabulary, ask):
        return [whole]
    if people := _both_people(vocabulary, ask):
        return [item for each in people for item in split_list(vocabulary, each)]
    spans = [span for span in _spans(ask) if not _is_an_aside(ask, span[0])]
    if len(spans) < 2 or not _may_list(ask) or _lists_triggers(ask):
        return [ask]
    spans = spans if len(spans) <= MAX_ITEMS else [spans[0], *spans[1 - MAX_ITEMS :]]
    pieces = [Piece(_read(vocabulary, ask.clause.between(*span)), *span) for span in spans]
    items = [_completed(vocabulary, pieces, place) for place in range(len(pieces))]
    listed = [place for place, item in enumerate(items) if item.head]
    first_is_unknown = _begins_with_an_unknown_item(ask, items)
    has_an_unknown_item = first_is_unknown or _ends_with_an_unknown_item(ask, items)
    if len({items[place].named for place in listed}) < 2 and not has_an_unknown_item:
        return [ask]
    if len(listed) > 1 and _is_more_of_the_kind(items):
        items, listed = items[:-1], [place for place in listed if place < len(items) - 1]
    first, last = items[listed[0]], items[listed[-1]]
    stem, tail = _stem(ask, first), _tail(ask, last, items[listed[-1] + 1 :])
    asked = [item for item in items[listed[0] :] if _is_an_item(item) and not _is_a_gloss(ask, item)]
    texts = [_with_shared_words(item, stem, tail, first, last) for item in asked]
    if first_is_unknown:
        texts.insert(0, items[0].ask.clause.text)
    return [replace(_read(vocabulary, text, ask.clause.questioning), is_item=True) for text in texts]


def _without_a_filler(vocabulary: Vocabulary, ask: Ask) -> Ask | None:
    """The "like" of "do you wake at night, like, gasping?" stands within one name, and gives no example."""
    clause = ask.clause
    for start, end in clause.tags.of("filler")[:1]:
        whole = _read(vocabulary, f"{clause.between(0, start)} {clause.between(end)}", clause.questioning)
        if any(named.start < start < named.end for named in whole.topics.findings) and not whole.clause.has_separator:
            return whole
    return None


def _both_people(vocabulary: Vocabulary, ask: Ask) -> list[Ask]:
    """ "Have you or any of your family had migraines?" asks about her, and then about them."""
    clause, relatives = ask.clause, ask.topics.relatives
    for start, end in clause.tags.of("her or another")[:1] if relatives else ():
        if end <= relatives[0].start and clause.tags.structural.issuperset(range(end, relatives[0].start)):
            opening, last = clause.between(0, start), relatives[-1].end
            texts = (f"{opening} you {clause.between(last)}", f"{opening} {clause.between(end)}")
            return [_read(vocabulary, text, clause.questioning) for text in texts]
    return []


def _is_a_gloss(whole: Ask, item: Piece) -> bool:
    """Unknown words in brackets only say the last item again: "ulcerative colitis (UC)"."""
    before = whole.clause.text[: whole.clause.tokens[item.start].start]
    return item.head is None and before.count("(") > before.count(")")


def _begins_with_an_unknown_item(whole: Ask, items: list[Piece]) -> bool:
    """As "any swaying, fever or cough?" does. Before "or" alone it may be an adjective: "raw or undercooked meat"."""
    first, second = items[:2]
    tags = first.ask.clause.tags
    if first.head or not second.head or not _is_an_item(first) or whole.form == "open":
        return False
    is_a_heading = any(tag in tags for tag in ("the complaint", "trouble", "time", "or the like"))
    is_a_noun = whole.clause.between(first.end, second.start) == "," or bool(first.ask.topics.unknown)
    is_a_noun |= tags.starts("article", 0) and len(first.ask.clause.tokens) == 2 and len(second.ask.clause.tokens) == 1
    return "question opening" in tags and is_a_noun and not is_a_heading


def _is_more_of_the_kind(items: list[Piece]) -> bool:
    """Alone, the "any other drug" of "allergic to penicillin or any other drug" would be quite another question."""
    last = items[-1].ask
    is_specific = any(named.term.id not in GENERAL for named in last.topics.findings)
    follows_an_allergy = _has_allergy_to(items[-2].ask.topics.findings) and not _has_allergy_to(last.topics.findings)
    is_vague = follows_an_allergy or (bool(last.topics.rest) and not is_specific)
    return last.clause.tags.starts("more of the kind", 0) and is_vague


def _ends_with_an_unknown_item(whole: Ask, items: list[Piece]) -> bool:
    """In "a stiff neck or dislike of bright light?", her answer about the neck must not pass for both."""
    if len(items) != 2 or whole.form == "open" or whole.clause.between(items[0].end, items[1].start) != "or":
        return False
    first, second = (item.ask for item in items)
    is_firm = first.is_plain and not any(each.loose or each.term.id == PAIN for each in first.topics.findings)
    is_a_variant = second.topics.qualities or "time" in second.clause.tags or "the complaint" in second.clause.tags
    is_a_variant = is_a_variant or second.clause.between(0, 1) in ("anything", "something")
    return is_firm and items[1].head is None and _is_an_item(items[1]) and not is_a_variant


def _read(vocabulary: Vocabulary, text: str, questioning: bool = False) -> Ask:
    return read_ask(vocabulary, Clause.of(" ".join(text.split()), questioning))


def _spans(ask: Ask) -> Iterator[tuple[int, int]]:
    """A separator inside a name, as in "pins and needles", separates nothing."""
    tags = ask.clause.tags
    cuts = tags.covered("separator", "example") - ask.topics.name_places - tags.covered("no list", "one question")
    cuts = {place for place in cuts if place < _end_of_the_list(ask)}
    first_name = min((*ask.topics.name_places, *cuts), default=0)
    start = max((begin for begin, _ in tags.of("yes or no opening") if begin < first_name), default=0)
    for place in (*sorted(cuts), len(ask.clause.tokens)):
        if place > start:
            yield start, place
        start = place + 1


def _end_of_the_list(ask: Ask) -> int:
    """What is listed after "because of", or after the "when you" of "when you cough or sneeze", is not asked about."""
    tags, length = ask.clause.tags, len(ask.clause.tokens)
    of_triggers = tags.covered("trigger", "separator")
    occasions = (end for _, end in tags.of("condition") if of_triggers.issuperset(range(end, length)))
    causes = (end for start, end in tags.of("cause") if start > ask.clause.first)
    return min((*occasions, *causes), default=length)


def _is_an_aside(ask: Ask, start: int) -> bool:
    """ "Apart from the headache," and "before I ask about smoking," list nothing."""
    first = max(start, ask.clause.first)
    return any(ask.clause.tags.starts(tag, first) for tag in ("exception", "condition", "qualifier"))


def _may_list(ask: Ask) -> bool:
    """A quick way to pass over "on a scale of one to ten, how bad is it?"."""
    return bool(ask.topics.name_places or ask.topics.allergens) or "topic" in ask.clause.tags


def _lists_triggers(ask: Ask) -> bool:
    """ "Does coughing or sneezing make it worse?" is one question about the complaint."""
    effects = ask.clause.tags.covered("effect") - ask.topics.name_places
    return bool(effects) and not any(named.term.kind == "drug" for named in ask.topics.findings)


def _both_directions(vocabulary: Vocabulary, ask: Ask) -> list[Ask]:
    """ "What makes it better or worse?" is two questions."""
    clause = ask.clause
    first, second = clause.tags.of("direction")
    stem = clause.between(0, first[0])
    return [_read(vocabulary, f"{stem} {clause.between(*span)}") for span in (first, second)]


def _completed(vocabulary: Vocabulary, pieces: list[Piece], place: int) -> Piece:
    """A piece that is no term by itself may be one with a neighbour's words, as in "chest or arm pain"."""
    piece = pieces[place]
    if sharing := _with_the_last_noun(vocabulary, piece, pieces[-1]):
        return sharing
    follows_an_allergy = any(_has_allergy_to(earlier.ask.topics.findings) for earlier in pieces[:place])
    is_drug = any(named.term.kind == "drug" for named in piece.ask.topics.findings)
    is_a_function = any(
        named.loose and named.healthy for named in piece.ask.topics.findings
    )  # "Loss of taste or smell".
    may_borrow = piece.head is None or (is_drug and follows_an_allergy) or (is_a_function and place > 0)
    if not (may_borrow and piece.ask.clause.has_content):
        return piece
    for text in _with_borrowed_words(pieces, place):
        ask = _read(vocabulary, text)
        topics = ask.topics
        stem_words = piece.ask.topics.rest if piece.ask.topics.sites else ()
        is_whole = len(topics.findings) == 1 and not topics.sites and set(topics.rest).issubset(stem_words)
        is_whole = is_whole and not _is_a_chance_pair(vocabulary, topics.findings[0].term, pieces)
        if is_whole and not (is_drug and topics.findings[0].term.kind == "drug"):
            return Piece(ask, piece.start, piece.end)
    return piece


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
    ask = _read(vocabulary, f"{piece.ask.clause.text} {last.ask.clause.between(final[0].end - 1, final[0].end)}")
    is_alike = [named.term.kind for named in ask.topics.findings] == [final[0].term.kind]
    return Piece(ask, piece.start, piece.end) if is_alike else None


def _with_borrowed_words(pieces: list[Piece], place: int) -> Iterator[str]:
    own = pieces[place].ask.clause.text
    before = next((piece for piece in reversed(pieces[:place]) if piece.head), None)
    after = next((piece for piece in pieces[place + 1 :] if piece.head), None)
    if before and before.head:
        start, end = before.head
        for stop in range(min(end - 1, start + BORROWED), start, -1):
            yield f"{before.ask.clause.between(start, stop)} {own}"
    if after and after.head:
        start, end = after.head
        for begin in range(max(start + 1, end - BORROWED), min(end + 1, len(after.ask.clause.tokens))):
            yield f"{own} {after.ask.clause.between(begin)}"
    if pieces[place].ask.topics.sites and "trouble" in pieces[0].ask.clause.tags:  # "Any trouble with X, thyroid or Y?"
        yield f"{own} {PROBLEMS}"


def _has_allergy_to(findings: tuple[Named, ...]) -> bool:
    return any(ALLERGIES in named.term.implied for named in findings)


def _is_an_item(piece: Piece) -> bool:
    """A few words that are no term are still asked, so that she can say that she did not follow them."""
    return piece.head is not None or 0 < len(piece.ask.topics.rest) <= UNKNOWN_ITEM_WORDS


def _stem(whole: Ask, first: Piece) -> str:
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


def _tail(whole: Ask, last: Piece, later: list[Piece]) -> str:
    """The words after the last item, if they add nothing but a time or a relative: "lately", "in the family"."""
    assert last.head
    words = last.ask.clause.between(last.head[1]) if not (last.ask.topics.rest or last.ask.detail) else ""
    relatives = (piece.ask.clause.text for piece in later if piece.ask.topics.relatives)
    return " ".join((words, *relatives))


def _with_shared_words(item: Piece, stem: str, tail: str, first: Piece, last: Piece) -> str:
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
    return bool(_site_words(last)) and any(named.term.takes_site for named in item.ask.topics.findings[-1:])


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
