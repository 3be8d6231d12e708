"""Every name of every term, and looking them up in a run of tokens."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bedside.english.dictionary import english_words
from bedside.english.text import normalize, words
from bedside.english.tokens import Token, stem, tokenize
from bedside.vocabulary.terms import ALLERGIES, PROBLEMS, Term

Use = Literal["name", "loose", "function"]

SHORTEST_TYPO = 5  # Letters. A shorter unknown word is as likely an abbreviation.
TWO_SLIPS_FROM = 9
LONGEST_TYPO = 24
MOST_TYPOS = 6  # In one clause.
_SKIPPED = frozenset({"a", "an", "the", "any", "some", "your", "my", "his", "her", "their", "of"})


class Name(NamedTuple):
    term: Term
    use: Use
    plural_only: bool  # "Piles" is a name and "piling" is not.


@dataclass(frozen=True, slots=True)
class Mention:
    term: Term
    use: Use
    start: int  # Tokens.
    end: int


class Vocabulary:
    def __init__(self) -> None:
        self.terms: dict[str, Term] = {}
        self.written_names: list[tuple[str, Term]] = []  # Normalised, each with its term.
        self._names: dict[str, Name] = {}
        self._most_words: dict[str, int] = {}  # Of the names that begin with each stem.
        self._spellings: dict[str, dict[str, None]] = {}  # The words of names, by their first letter.
        self._by_longest_word: dict[str, list[str]] = {}  # The keys of the names that have several words.
        self._capitals: dict[str, str] = {}
        self._base: Vocabulary | None = None

    def extended(self) -> "Vocabulary":
        """A vocabulary that a case can add its own terms to, while this one stays as it is."""
        own = Vocabulary()
        own._base = self
        return own

    def add(self, term: Term, name: str, use: Use = "name") -> Term:
        """Returns the term that has the name, which is another where the name was taken."""
        if self.get(term.id) is None:  # A case's "mother" must not hide the library's, which has parents.
            self.terms[term.id] = term
        text = normalize(name)
        parts = _key_words(text)
        if not parts:
            return term
        if not name.islower():
            self._capitals[text] = name
        key = _key(text, parts)
        plural_only = len(parts) == 1 and text.endswith("s")
        taken = self._name(key)
        if taken and (taken.term != term or not taken.plural_only):
            return taken.term
        self._names[key] = Name(term, taken.use if taken else use, plural_only)
        if use != "function":
            self.written_names.append((text, term))
        self._most_words[parts[0]] = max(self._most_words.get(parts[0], 0), len(parts))
        if len(parts) > 1 and use == "name":
            self._by_longest_word.setdefault(max(parts, key=len), []).append(key)
        for word in words(text):
            self._spellings.setdefault(word[0], {})[word] = None
        return term

    def get(self, term_id: str) -> Term | None:
        return self.terms.get(term_id) or (self._base.get(term_id) if self._base else None)

    def named(self, name: str) -> Term | None:
        text = normalize(name)
        parts = _key_words(text)
        found = self._name(_key(text, parts)) or self._name(" ".join(parts))
        return found.term if found else None

    def names_of(self, term: Term) -> list[str]:
        """Normalised. A pair that no file lists has only its id."""
        own = [name for name, named in self.written_names if named.id == term.id]
        return own + self._base.names_of(term) if self._base else own or [term.id]

    def as_written(self, name: str) -> str:
        """With the capitals of a brand."""
        return self._capitals.get(name) or (self._base.as_written(name) if self._base else name)

    def knows(self, word: str) -> bool:
        """Whether the word is English, or part of some term's name."""
        if word in english_words() or word in self._spellings.get(word[0], ()):
            return True
        return self._base.knows(word) if self._base else stem(word) in english_words()

    def corrected(self, tokens: Sequence[Token]) -> list[Token]:
        """With "metfromin" as "metformin". A word of English or of any term's name is never changed."""
        english = english_words()
        unknown = [at for at, token in enumerate(tokens) if token.word not in english and not self.knows(token.word)]
        corrected = list(tokens)
        for place in unknown[-MOST_TYPOS:]:
            corrected[place] = self._corrected(tokens[place])
        return corrected

    def find(self, tokens: Sequence[Token]) -> Iterator[Mention]:
        """From left to right, the longest name first."""
        places = [
            place for place, token in enumerate(tokens) if token.word not in _SKIPPED or _is_a_letter(tokens, place)
        ]
        parts = [tokens[place].stem for place in places]
        at = 0
        while at < len(parts):
            longest = self._longest(parts[at])
            for length in range(min(longest, len(parts) - at), 0, -1) if longest else ():
                key = " ".join(parts[at : at + length])
                is_definite = places[at] > 0 and tokens[places[at] - 1].word == "the"
                name = (self._name(f"the {key}") if is_definite else None) or self._name(key)
                if name and not (name.plural_only and tokens[places[at]].word.endswith(("ing", "ed"))):
                    yield Mention(name.term, name.use, places[at], places[at + length - 1] + 1)
                    at += length - 1
                    break
            at += 1

    def scattered(self, present: Set[str], needed: Set[str]) -> tuple[Term, set[str]] | None:
        """The term with the longest name whose words are all `present`, in any order, and the stems of that name.

        It finds "facial droop" in "is one side of your face drooping". One of the words must be among the `needed`.
        """
        keys = (
            key
            for own in filter(None, (self, self._base))
            for word in present
            for key in own._by_longest_word.get(word, ())
        )
        names = [
            (set(parts), key) for key in keys if present >= set(parts := key.split()) and not needed.isdisjoint(parts)
        ]
        if not names:
            return None
        parts_found, key = max(names, key=lambda name: (len(name[0]), name[1]))
        name = self._name(key)
        return (name.term, parts_found) if name else None

    def pair(self, base: Term, site: Term) -> Term:
        """The term for "pain in the elbow" or "allergy to penicillin". One is made where the library has none."""
        if base.id == ALLERGIES:
            spoken = f"an allergy to {site.bare}"
        elif " " in base.bare or site.bare.endswith("s"):  # Not "genitals numbness".
            spoken = f"{base.spoken} in my {site.bare}"
        else:
            spoken = f"{site.bare} {base.bare}"
            spoken = spoken if base.spoken == base.bare else f"{'an' if spoken[0] in 'aeiou' else 'a'} {spoken}"
        pair_id = f"{site.id} {base.id}"
        implied = frozenset() if base.id == PROBLEMS else base.implied | {base.id}
        return self.named(pair_id) or Term(pair_id, base.kind, spoken, implied, site, base.id)

    def _name(self, key: str) -> Name | None:
        return self._names.get(key) or (self._base._names.get(key) if self._base else None)

    def _longest(self, first: str) -> int:
        own = self._most_words.get(first, 0)
        return max(own, self._base._most_words.get(first, 0)) if self._base else own

    def _corrected(self, token: Token) -> Token:
        word = token.word
        if not (SHORTEST_TYPO <= len(word) <= LONGEST_TYPO and word.isalpha()):
            return token
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        choices = [*self._spellings.get(word[0], ()), *(self._base._spellings.get(word[0], ()) if self._base else ())]
        nearest = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=slips)
        return token._replace(word=nearest[0], stem=stem(nearest[0])) if nearest else token


def _key(name: str, parts: list[str]) -> str:
    """A name that begins with "the" needs it: "the pill" is not any pill."""
    return " ".join(["the"] * name.startswith("the ") + parts)


def _key_words(text: str) -> list[str]:
    tokens = tokenize(text)
    return [token.stem for at, token in enumerate(tokens) if token.word not in _SKIPPED or _is_a_letter(tokens, at)]


def _is_a_letter(tokens: Sequence[Token], place: int) -> bool:
    """The "a" of "hepatitis A" is no article, since no noun follows it."""
    if tokens[place].word != "a":
        return False
    return place > 0 and (place + 1 == len(tokens) or tokens[place + 1].word in (",", "or", "and"))
