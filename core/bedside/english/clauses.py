"""Split text into clauses, and tell the form of each."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bedside.english.data import read_words
from bedside.english.grammar import Tags
from bedside.english.shorthand import replace_words
from bedside.english.text import normalize
from bedside.english.tokens import Token, tokenize

# Of a longer turn the end is read, since that is where the question stands.
MAX_WORDS = 160
MAX_SENTENCES = 14
MAX_CUTS = 12  # Into clauses, in one sentence.
MAX_PARTS = 6
MAX_PART_WORDS = 48
HEADING_WORDS = 3  # As in "the chest pain, when did that start?", which is one question.
SUBJECT_WORDS = 2  # The most that stand before the verb of a short statement.
FRAGMENT_WORDS = 5  # "Fever." asks, but a longer sentence that ends with a full stop tells.

Form = Literal["open", "yes or no", "either or", "statement", "summary", "repeat", "declined"]

_LETTERS = re.compile(r"[^\W\d_]{2}")
_WORD = re.compile(r"[\w'’]+")
_NOT_A_WORD = re.compile(r"\w{30,}")
_SPELLED_OUT = re.compile(r"\b(?![A-Z] I\b|I A\b)[A-Z](?: [A-Z]\b(?!['’]))+")  # As a transcript has "B P" or "M R I".
_NOT_AN_END = "".join(rf"(?<!\b{re.escape(short)})" for short in read_words("forms.yaml")["abbreviations"])
_SENTENCE_END = re.compile(rf"(?<=[?!;])\s*(?![?!;.\s]|or\b)|(?<=\.)(?<!\.\.){_NOT_AN_END}(?<!\b[a-z]\.)\s+")
_UM, _UNFINISHED, _FILLER = (
    "|".join(read_words("forms.yaml")[name]) for name in ("hesitations", "unfinished", "asides")
)
_HESITATION = re.compile(rf"\b(?:{_UM})\b[,.]*\s*")
_BROKEN_PHRASE = re.compile(rf"\b({_UNFINISHED}),(?: (?:{_UM}|{_FILLER}),)+ ")
_STAMMER = re.compile(r"\b([a-z']+(?: [a-z']+){0,3})(?:,? \1\b(?!'))+")


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    tokens: list[Token]
    tags: Tags
    first: int  # The place of the first token after openers such as "okay, so".
    questioning: bool = False  # It ended with a question mark, or with a tag such as "didn't it".
    telling: bool = False  # It ended with a full stop.

    @classmethod
    def of(cls, text: str, questioning: bool = False) -> "Clause":
        """Of normalised text."""
        telling, text = text.endswith("."), text.strip(" .?!;,/-")
        tokens = tokenize(text)
        tags = Tags(tokens)
        return cls(text, tokens, tags, tags.skip("opener"), questioning, telling)

    def between(self, start: int, end: int | None = None) -> str:
        """The text of some of its tokens."""
        tokens = self.tokens[start:end]
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def without_last(self, tag: str) -> str:
        """Its text, less a last word that has this tag."""
        return self.between(0, -1) if self.tags.starts(tag, len(self.tokens) - 1) else self.text

    @property
    def has_separator(self) -> bool:
        """Other than among its openers."""
        return any(start >= self.first for start, _ in self.tags.of("separator")[-1:])

    @property
    def has_content(self) -> bool:
        """ "Do you have" has none. "Where is it" has, though each of its words is structure."""
        tags = self.tags
        is_whole = "greeting" in tags or "beginning" in tags or ("question word" in tags and "pronoun" in tags)
        is_whole |= "age" in tags and "second person" in tags
        return is_whole or len(tags.structural) < len(self.tokens)

    @property
    def form(self) -> Form:
        tags, first = self.tags, self.first
        if "repeat" in tags or (self.questioning and "puzzled" in tags and _is_all(self, "puzzled")):
            return "repeat"
        if "decline" in tags:
            return "declined"
        if not self._asks(first):
            return "summary" if "summary" in tags else "statement"
        if self._is_open(first):
            return "open"
        ors = {place for place, token in enumerate(self.tokens) if token.word == "or" and place >= first}
        return "either or" if ors and ors - tags.covered("no list") else "yes or no"

    def _asks(self, first: int) -> bool:
        """A fragment, such as "fever?", asks too."""
        tags = self.tags
        is_a_sentence = (
            self.telling and len(self.tokens) - first > FRAGMENT_WORDS and not _opens_a_question(tags, first)
        )
        if not (tags.starts("subject", first) or "summary" in tags or is_a_sentence or self._concludes(first)):
            return True
        after_pause = {place + 1 for place, token in enumerate(self.tokens) if token.word == ","}
        in_summary = tags.covered("summary")
        if any(start in after_pause - in_summary for start, _ in tags.of("question opening")):
            return True
        if any(start not in in_summary for start, _ in (*tags.of("wondering"), *tags.of("invitation"))):
            return True
        words = [token.word for token in self.tokens]
        inverted = any(words[end - 1] in ("you", "there") for _, end in tags.of("yes or no opening"))
        is_of_her = not any(tag in tags for tag in ("negation", "first person", "summary", "recalling"))
        return inverted or (is_of_her and ("any" in words or (words[first] == "it" and "or" in words)))

    def _concludes(self, first: int) -> bool:
        """As "so both knees have been swollen?" does, though it opens with none of the usual subjects."""
        tags = self.tags
        has_a_verb = any(first < start <= first + SUBJECT_WORDS for start in tags.covered("auxiliary", "making"))
        return has_a_verb and first > 0 and self.tokens[first - 1].word == "so" and "question opening" not in tags

    def _is_open(self, first: int) -> bool:
        tags = self.tags
        if "invitation" in tags:
            return True
        start = tags.skip("wondering", first)
        openings = [begin for begin, _ in tags.of("question opening") if begin >= start]
        conditions = {begin for begin, _ in tags.of("condition")}
        opening = next((begin for begin in openings if begin not in conditions), None)
        return opening is not None and tags.starts("question word", opening)


def sentences(text: str) -> list[str]:
    """Normalised, each with its closing mark."""
    lines = ". ".join(line for line in text.splitlines() if line.strip())
    lines = _SPELLED_OUT.sub(lambda letters: letters[0].replace(" ", ""), lines)
    return _SENTENCE_END.split(normalize(_NOT_A_WORD.sub(" ", lines)))


def without_hesitations(text: str) -> str:
    return _HESITATION.sub("", _BROKEN_PHRASE.sub(r"\1 ", text))


def split_clauses(text: str, *, keep_repeats: bool = False) -> list[Clause]:
    """What a student said, less hesitations, false starts, and sentences such as "Okay." beside others."""
    clauses: list[Clause] = []
    for sentence in sentences(_end_of(text))[-MAX_SENTENCES:]:
        fluent = replace_words(without_hesitations(sentence), "shorthand.yaml", "question")
        if not keep_repeats:
            fluent = _STAMMER.sub(r"\1", fluent)
        if not _LETTERS.search(fluent):
            continue
        clause = Clause.of(fluent, questioning=fluent.endswith("?"))
        if clauses and _is_all(clause, "tag question"):
            clauses[-1] = replace(clauses[-1], questioning=True)
        elif withdrawn := clause.tags.of("correction"):
            del clauses[len(clauses) - (withdrawn[-1][0] <= clause.first) :]
            clauses += _questions(Clause.of(clause.between(withdrawn[-1][1]), clause.questioning))
        else:
            clauses += _questions(_without_tag(clause))
    said = [each for each in clauses if each.tokens and not _is_all(each, "acknowledgement")]
    said = [each for each in said if len(said) == 1 or not (each.questioning and _is_all(each, "puzzled"))]
    return said or [clause for clause in clauses[-1:] if clause.tokens]


def split_statements(clause: Clause) -> list[Clause]:
    """With "you have a cough and you don't smoke" as two."""
    starts = [*clause.tags.of("subject"), *(() if "negation" in clause.tags else clause.tags.of("verb of her life"))]
    subjects = {start for start, _ in starts if not _is_in_a_denied_list(clause, start)}
    return list(_cut(clause, sorted(subjects | _other_starts(clause)), lambda left, _: left.has_content))


def _other_starts(clause: Clause) -> set[int]:
    """Where "light doesn't bother you", "hasn't eaten" and "bending helps" begin, after an "and"."""
    tags = clause.tags
    denials = [start for start, end in tags.of("auxiliary") if tags.starts("negation", end)]
    starts = {place - before for place in denials for before in (0, 1)}
    starts |= {start for start, _ in tags.of("denying subject")}
    triggers = (start for start, end in tags.of("trigger") if tags.starts("effect", end))
    starts |= {start for start in triggers if not tags.starts("trigger", start - 2)}  # Not "bending and lifting hurt".
    return {start for start in starts if start > 0 and clause.tokens[start - 1].word == "and"}


def split_turn(text: str, *, keep_repeats: bool = False) -> list[str]:
    """The last clauses of a turn, with "do you smoke and do you drink" as two. Empty if it has no words."""
    return [last_words(clause.text) for clause in split_clauses(text, keep_repeats=keep_repeats)[-MAX_PARTS:]]


def last_words(text: str) -> str:
    return " ".join(text.split()[-MAX_PART_WORDS:])


def is_statement(part: str) -> bool:
    """Whether a part of a turn has the form of "you said it hurts at night", which tells and does not ask."""
    clause = _without_tag(Clause.of(part))
    return clause.form in ("statement", "summary", "declined") and not clause.questioning


def _is_in_a_denied_list(clause: Clause, place: int) -> bool:
    """As "the" is in "I don't take aspirin, the pill or anything else", where it begins no new clause."""
    tags = clause.tags
    if not tags.starts("determiner", place) or not any(start < place for start, _ in tags.of("negation")):
        return False
    verb = min((start for start, _ in tags.of("auxiliary") if start > place), default=None)
    return verb is None and any(token.word == "or" for token in clause.tokens[place - 1 :])


def _end_of(text: str) -> str:
    starts = [word.start() for word in _WORD.finditer(text)] if len(text) > 2 * MAX_WORDS else []
    return text[starts[-MAX_WORDS] :] if len(starts) > MAX_WORDS else text


def _opens_a_question(tags: Tags, place: int) -> bool:
    return any(tags.starts(tag, place) for tag in ("question opening", "auxiliary", "wondering", "invitation"))


def _is_all(clause: Clause, tag: str) -> bool:
    if not (clause.tags.starts(tag, 0) or clause.tags.starts(tag, clause.first)):
        return False
    covered = clause.tags.covered(tag)
    return all(place in covered or token.word == "," for place, token in enumerate(clause.tokens))


def _without_tag(clause: Clause) -> Clause:
    starts = [start for start, end in clause.tags.of("tag question") if end == len(clause.tokens)]
    starts = [] if 0 in starts else [start for start in starts if start > 1]
    return Clause.of(clause.between(0, min(starts)), questioning=True) if starts else clause


def _questions(clause: Clause) -> list[Clause]:
    """Cut before each new question. "Is it sharp or is it dull" stays one, as does "when you bend, where is it"."""
    if not clause.has_separator:
        return [clause]
    conditions = {start for start, _ in clause.tags.of("condition")}
    openings = [start for start, _ in clause.tags.of("question opening") if start not in conditions]
    openings = sorted({*openings, *(start for start, _ in clause.tags.of("asking leave"))})

    def ends_clause(left: Clause, separators: set[str]) -> bool:
        first = left.first
        whole = left.tags.starts("question opening", first) or left.tags.starts("subject", first)
        long_enough = len(left.tokens) - first > 2 or left.has_content or "," in separators
        is_a_heading = left.tags.starts("determiner", first) and len(left.tokens) - first <= HEADING_WORDS
        whole = whole and not (is_a_heading and "auxiliary" not in left.tags)
        whole |= separators >= {",", "but"} or separators >= {",", "so"}  # "Odd question, but do you snore?"
        whole |= left.tags.starts("lead-in", first)
        return whole and long_enough and "or" not in separators and not left.tags.starts("condition", first)

    *earlier, last = _cut(clause, openings, ends_clause)
    earlier = [each for each in earlier if each.has_content and not each.tags.starts("lead-in", each.first)]
    kept = [replace(each, questioning=False, telling=True) for each in earlier]
    if kept and not last.has_content and last.tags.starts("frame", last.first):  # "..., anything like that?"
        last = replace(kept.pop(), questioning=last.questioning)
    return [*kept, last]


def _cut(clause: Clause, places: list[int], allowed: Callable[[Clause, set[str]], bool]) -> Iterator[Clause]:
    """Cut at those of the places that follow a separator, where `allowed` says so of the clause that would end."""
    start = 0
    if clause.has_separator:
        joining, separators = clause.tags.covered("separator", "opener"), clause.tags.covered("separator")
        for place in list(dict.fromkeys(places))[-MAX_CUTS:]:
            end = place
            while end - 1 in joining and end > start:
                end -= 1
            end = min(separators.intersection(range(end, place)), default=start)
            if end > start:
                left = Clause.of(clause.between(start, end), clause.questioning)
                if allowed(left, {token.word for token in clause.tokens[end:place]}):
                    yield left
                    start = place
    yield Clause.of(clause.between(start), clause.questioning) if start else clause
