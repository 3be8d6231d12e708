"""Split a list into one ask for each item.

"Any pain in your arm or jaw lately?" becomes "any pain in your arm lately" and "any pain in your jaw lately".
"Is it sharp or dull?" has no terms to list, and stays one ask.
"""

from collections.abc import Iterator
from dataclasses import replace

from bedside.dialogue.list_items import (
    Piece,
    completed,
    has_allergy_to,
    read_text,
    shared_stem,
    shared_tail,
    site_givers,
    with_shared_words,
)
from bedside.vocabulary import Vocabulary
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PAIN

MAX_ITEMS = 12  # Enough to tell that a list has more asks than a turn may.
UNKNOWN_ITEM_WORDS = 3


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
    pieces = [Piece(read_text(vocabulary, ask.clause.between(*span)), *span) for span in spans]
    items = [completed(vocabulary, pieces, place) for place in range(len(pieces))]
    listed = [place for place, item in enumerate(items) if item.head]
    first_is_unknown = _begins_with_an_unknown_item(ask, items)
    has_an_unknown_item = first_is_unknown or _ends_with_an_unknown_item(ask, items)
    if len({items[place].named for place in listed}) < 2 and not has_an_unknown_item:
        return [ask]
    if len(listed) > 1 and _is_more_of_the_kind(items):
        items, listed = items[:-1], [place for place in listed if place < len(items) - 1]
    first, last = items[listed[0]], items[listed[-1]]
    stem, tail = shared_stem(ask, first), shared_tail(ask, last, items[listed[-1] + 1 :])
    asked = [item for item in items[listed[0] :] if _is_an_item(item) and not _is_a_gloss(ask, item)]
    named = [items[place] for place in listed]
    texts = [with_shared_words(item, stem, tail, first, end) for item in asked for end in site_givers(item, named)]
    if first_is_unknown:
        texts.insert(0, items[0].ask.clause.text)
    return [replace(read_text(vocabulary, text, ask.clause.questioning), is_item=True) for text in texts]


def _without_a_filler(vocabulary: Vocabulary, ask: Ask) -> Ask | None:
    """The "like" of "do you wake at night, like, gasping?" stands within one name, and gives no example."""
    clause = ask.clause
    for start, end in clause.tags.of("filler")[:1]:
        whole = read_text(vocabulary, f"{clause.between(0, start)} {clause.between(end)}", clause.questioning)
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
            return [read_text(vocabulary, text, clause.questioning) for text in texts]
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
    follows_an_allergy = has_allergy_to(items[-2].ask.topics.findings) and not has_allergy_to(last.topics.findings)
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
    tags = ask.clause.tags
    only_frames = tags.covered("frame").issuperset(range(first, len(ask.clause.tokens)))  # "..., ring any bells?"
    return only_frames or any(tags.starts(tag, first) for tag in ("exception", "condition", "qualifier"))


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
    return [read_text(vocabulary, f"{stem} {clause.between(*span)}") for span in (first, second)]


def _is_an_item(piece: Piece) -> bool:
    """A few words that are no term are still asked, so that she can say that she did not follow them."""
    return piece.head is not None or 0 < len(piece.ask.topics.rest) <= UNKNOWN_ITEM_WORDS
