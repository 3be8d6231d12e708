"""Put the patient's sentences together, and take an author's apart."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bedside.english.clauses import Clause
from bedside.english.data import read_words
from bedside.english.text import normalize
from bedside.english.tokens import stems

SAME_OPENING = 3  # Words. Sentences that begin alike so far have the same subject.

Gist = tuple[str, ...]

_SPEECH = read_words("speech.yaml")
_NEGATIONS = frozenset(read_words("grammar.yaml")["structure"]["negation"])
_LEAD = re.compile(r"(?:\w+, )?(?:(?P<yes>yes|yeah|yep)|no|nope)(?:[,.!] +|[.!]$)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?!(?<=\b[A-Z]\.) [a-z])\s+")


def phrase(group: str, name: str, **values: str) -> str:
    """A sentence of speech.yaml."""
    sentence = _SPEECH[group][name]
    if isinstance(sentence, dict):
        sentence = next(text for pattern, text in sentence.items() if re.search(pattern, values["value"].lower()))
    return str(sentence).format(**values)


def said(name: str, **values: str) -> str:
    return phrase("said", name, **values)


def own_sentences() -> list[str]:
    """What a speaker says of the conversation itself, such as "I didn't follow", whoever the patient is."""
    return [text for text in _SPEECH["said"].values() if "{" not in text]


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def spoken_sentences(reply: str) -> list[str]:
    return _SENTENCE_END.split(reply) if reply else []


def without_repeats(texts: Iterable[str]) -> str:
    """Joined, with no sentence of one said again by a later one."""
    spoken = [text for text in texts if text]
    if len(spoken) == 1:
        return spoken[0]
    seen: dict[Gist, list[Gist]] = defaultdict(list)  # By their openings.
    kept = []
    for text in spoken:
        own = spoken_sentences(text)
        gists = [_gist(sentence) for sentence in own]
        new = [each for each, gist in zip(own, gists, strict=True) if not _is_said(gist, seen[gist[:SAME_OPENING]])]
        kept += [text] if new == own else new
        for gist in gists:
            seen[gist[:SAME_OPENING]].append(gist)
    return " ".join(kept)


@lru_cache(maxsize=4096)
def split_lead(reply: str) -> tuple[bool | None, str]:
    """Whether a reply opens with "Yes," or "No,", and the rest of it. "No chills." has no such opening."""
    lead = _LEAD.match(reply)
    return (bool(lead["yes"]), capitalized(reply[lead.end() :])) if lead else (None, reply)


def with_lead(yes: bool, text: str) -> str:
    return after("Yes," if yes else "No,", text)


def after(opening: str, text: str) -> str:
    """With the text's first letter in lower case, unless it begins with "I" or an abbreviation."""
    first = re.split(r"\W", text, maxsplit=1)[0]
    keeps_case = first == "I" or (len(first) > 1 and first.isupper())
    return f"{opening} {text if keeps_case else text[:1].lower() + text[1:]}" if text else f"{opening.rstrip(',')}."


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def without_empty_opening(text: str) -> str:
    """Less a first sentence such as "I'm afraid so.", which means nothing without its question."""
    first, *rest = spoken_sentences(text) or [""]
    clause = Clause.of(normalize(first))
    is_empty = len(clause.tags.covered("empty reply", "separator")) == len(clause.tokens)
    return " ".join(rest) if is_empty else text


@lru_cache(maxsize=4096)
def _gist(sentence: str) -> Gist:
    text = normalize(split_lead(sentence)[1] or sentence).removeprefix("and ")
    return tuple(word for word in stems(text) if word != ",")


def _is_said(sentence: Gist, earlier: Sequence[Gist]) -> bool:
    """Also as part of another, as "my knee is red" is of "my knee is hot, and a bit red", if that has no negation."""
    wholes = (iter(each) for each in earlier if _NEGATIONS.isdisjoint(each))
    return sentence in earlier or any(all(word in words for word in sentence) for words in wholes)
