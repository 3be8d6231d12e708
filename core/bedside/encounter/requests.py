"""Find the requests to examine or to test in a turn. The words are in english/requests.yaml.

A request is a lead ("can I"), a verb ("listen to") and a list of things, where the lead or the verb may be left out.
Whatever has not that shape, such as "have you had an ECG" or "I won't order a CT", is left to the history.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

from bedside.encounter.instructions import instructed_items
from bedside.encounter.names import IMAGING, TEST, Names, key_words
from bedside.encounter.pieces import GRAMMAR, Piece, split_pieces
from bedside.encounter.wanted import NO_VERB, Verb, Wanted, known, unknown
from bedside.english.clauses import Clause
from bedside.english.grammar import Tags
from bedside.english.tokens import Token
from bedside.vocabulary.asks import Ask, read_ask

MOST_JOINED = 3  # Pieces that may be one name, as in "ear, nose and throat".
LONGEST_BARE = 6  # Tokens before the first separator of a request that has neither lead nor verb.


@dataclass(frozen=True, slots=True, kw_only=True)
class Request(Ask):
    """An ask that examines the patient or orders a test."""

    wanted: Wanted
    words: str  # What the student called it.
    asks_consent: bool
    is_doubtful: bool  # "Mammogram?" may as well ask whether she has had one.

    @property
    def is_question(self) -> bool:
        """Of too many asks, requests are left out first: they are carried out even so."""
        return self.is_doubtful


def with_requests(names: Names, clauses: Sequence[Clause]) -> Iterator[Clause | Request]:
    """The clauses, with each request taken out of its own."""
    for clause in clauses:
        tags = Tags(clause.tokens, GRAMMAR)
        found = _requests(names, clause, tags) if _may_request(clause, tags) else []
        yield from found if any(isinstance(each, Request) for each in found) else _instructed(names, clause, tags)


def is_aside(clause: Clause) -> bool:
    """Such as "tell me if it hurts", which is no question when it comes with an examination."""
    tags = Tags(clause.tokens, GRAMMAR)
    return "probe" in tags or ("aside" in tags and ("asking" in tags or not clause.questioning))


def asks_consent(clause: Clause) -> bool:
    """Such as "Is that all right with you?", which asks for consent and for nothing else."""
    tags = Tags(clause.tokens, GRAMMAR)
    covered = tags.covered("consent", "courtesy") | clause.tags.covered("opener")
    return "consent" in tags and len(covered) == len(clause.tokens)


def _may_request(clause: Clause, tags: Tags) -> bool:
    """A quick look, which spares most questions the rest."""
    if "deferred" in tags or "idiom" in tags:
        return False
    if "lead" in tags:
        opens_a_summary = tags.covered("lead") <= clause.tags.covered("summary")  # "Let me check: you have a fever."
        return not (opens_a_summary and "second person" in clause.tags)
    first = clause.tags.skip("opener")
    return not (clause.tags.starts("question opening", first) or tags.starts("no name", first))


def _instructed(names: Names, clause: Clause, tags: Tags) -> list[Clause | Request]:
    items = instructed_items(clause, tags)
    if not items:
        return [clause]
    texts = [clause.text] if len(items) == 1 else [item.query.lower() for item in items]  # Each ask needs its own.
    return [
        _as_request(names, Clause.of(text), Wanted(item.kind, item, item.term), item.name, "permission" in tags, False)
        for text, item in zip(texts, items, strict=True)
    ]


def _requests(names: Names, clause: Clause, tags: Tags) -> list[Clause | Request]:
    pieces = split_pieces(clause, tags)
    found: list[Clause | Request] = []
    head: Piece | None = None  # The piece whose lead and verb the list shares.
    history_from: int | None = None
    at = 0
    while at < len(pieces):
        piece = pieces[at]
        shares_a_lead = head is not None and head.has_lead  # "I'll put this on your arm and take your pulse"
        if piece.has_lead or at == 0 or (not piece.is_bare and (history_from is None or shares_a_lead)):
            head = piece
        elif piece.is_new_clause:
            head = None
        if piece.is_heading:
            at += 1
            continue
        wanted, used = _read(names, clause, head, pieces, at, found) if head else (None, 1)
        if head and wanted:
            found += _history(clause, history_from, piece.start)
            found.append(_request(names, clause, tags, head, piece, pieces[at + used - 1], wanted))
            history_from = None
        elif history_from is None and not (head and found and pieces[at - 1].gives_reason):
            history_from = piece.start
        if not wanted and any(piece.start <= start < piece.end for start, _ in tags.of("inquiry")):
            head = None  # "I'll ask some questions and then do an examination" only tells her the plan.
        at += used
    if not found:  # No request, so the clause is left whole.
        return []
    found += _history(clause, history_from, len(clause.tokens))
    if pieces and pieces[0].is_bare and not any(piece.has_lead for piece in pieces):
        return found if _is_a_bare_list(found) else []
    # What is left of the sentence says how it will be done, unless it asks or tells something itself.
    return [each for each in found if isinstance(each, Request) or _stands_alone(each)]


def _stands_alone(clause: Clause) -> bool:
    tags = Tags(clause.tokens, GRAMMAR)
    if clause.tags.starts("question opening", clause.first) or "wondering" in clause.tags or "inquiry" in tags:
        return True
    return clause.tags.starts("subject", clause.first) and "lead" not in tags


def _read(
    names: Names, clause: Clause, head: Piece, pieces: Sequence[Piece], at: int, found: Sequence[object]
) -> tuple[Wanted | None, int]:
    """What the piece at this place asks for, and how many pieces its name takes."""
    piece, verb = pieces[at], _verb(clause, head, pieces)
    if piece.is_bare and piece.name_end - piece.name_start > LONGEST_BARE:
        return None, 1
    for used in range(min(MOST_JOINED, len(pieces) - at), 1, -1):
        is_one_name = all(each.is_bare for each in pieces[at + 1 : at + used])
        is_one_name &= TEST not in key_words(_name(clause, piece)[-1:])  # "A pregnancy test and an ultrasound"
        tokens = clause.tokens[piece.name_start : pieces[at + used - 1].name_end]
        if is_one_name and (wanted := known(names, verb, tokens)):
            return wanted, used
    name = _name(clause, piece)
    sought = clause.tokens[piece.name_end + 1 : piece.end] if piece.gives_reason else []
    if sought and (wanted := known(names, verb, name, key_words(sought))):  # "Check your ankles for swelling"
        return wanted, 1
    if wanted := known(names, NO_VERB, name) if not verb.manner else None:
        return wanted, 1
    for borrowed in _shared_words(clause, head, pieces, at):
        if wanted := known(names, verb, name, borrowed):
            return wanted, 1
    is_polite = piece.end > piece.name_end and not piece.gives_reason
    if verb is NO_VERB and is_polite and name and not any(names.vocabulary.knows(token.word) for token in name):
        return known(names, verb, name) or Wanted("test", is_a_guess=True), 1  # "MRCP please"
    in_a_list = piece is not head and isinstance(found[-1] if found else None, Request)
    in_a_list &= not pieces[at - 1].gives_reason
    return known(names, verb, name) or unknown(names, verb, name, in_a_list), 1


def _verb(clause: Clause, head: Piece, pieces: Sequence[Piece]) -> Verb:
    """Beside a plain name a loose one needs no verb: "FBC, glucose"."""
    is_a_list = head.is_bare and len(pieces) > 1 and not any(piece.has_lead for piece in pieces)
    return Verb() if is_a_list and not clause.questioning else head.verb


def _shared_words(clause: Clause, head: Piece, pieces: Sequence[Piece], at: int) -> Iterator[list[str]]:
    """The "CT" of "CT head and neck", and the "function tests" of "liver and kidney function tests"."""
    for earlier in pieces[pieces.index(head) : at][::-1]:
        if imaging := [word for word in key_words(_name(clause, earlier)) if word in IMAGING]:
            yield imaging
            break
    for later in pieces[at + 1 : at + MOST_JOINED]:
        if later.is_bare and (ending := key_words(_name(clause, later))[1:]):
            yield ending


def _name(clause: Clause, piece: Piece) -> list[Token]:
    return clause.tokens[piece.name_start : piece.name_end]


def _is_a_bare_list(found: Sequence[Clause | Request]) -> bool:
    """With neither lead nor verb, there must be nothing but requests: "ECG, when was it?" is history."""
    return all(isinstance(each, Request) for each in found)


def _history(clause: Clause, start: int | None, end: int) -> list[Clause]:
    if start is None:
        return []
    while end > start and end - 1 in clause.tags.covered("separator", "opener"):
        end -= 1
    left = Clause.of(clause.between(start, end), clause.questioning and end == len(clause.tokens))
    return [left] if left.has_content else []


def _request(
    names: Names, clause: Clause, tags: Tags, head: Piece, first: Piece, last: Piece, wanted: Wanted
) -> Request:
    words = clause.between(first.name_start, last.name_end)
    name = clause.between(tags.skip("article", first.name_start), last.name_end) or words
    shared = clause.between(head.start, head.name_start)
    text = clause.between(head.start, last.name_end) if head is first else f"{shared} {words}"
    is_doubtful = wanted.is_a_guess or (clause.questioning and not head.has_lead and not head.verb.is_plain)
    consent = "permission" in tags or "consent" in tags or (clause.questioning and head.has_lead)
    return _as_request(names, Clause.of(text, clause.questioning), wanted, name, consent, is_doubtful)


def _as_request(names: Names, clause: Clause, wanted: Wanted, words: str, consent: bool, is_doubtful: bool) -> Request:
    ask = read_ask(names.vocabulary, clause)
    as_an_ask = {field.name: getattr(ask, field.name) for field in fields(ask)}
    return Request(**as_an_ask, wanted=wanted, words=words, asks_consent=consent, is_doubtful=is_doubtful)
