"""One normal form for a student's text, and the splitting of a turn into the parts that are interpreted."""

import re
import unicodedata

MAX_PARTS = 6
MAX_PART_WORDS = 48

_QUOTES = str.maketrans("‘’ʼ`´“”", "'''''\"\"")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_NOT_A_WORD = re.compile(r"\w{30,}")
_SENTENCE_END = re.compile(
    r"(?<=[?!;])\s*(?![?!;.\s]|or\b)"
    r"|(?<=\.)(?<!\bmr\.)(?<!\bmrs\.)(?<!\bms\.)(?<!\bdr\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\b[a-z]\.)\s+"
)
_ASKING = (
    r"(?:(?:do|did|are|were|have|can)\s+your?\b|(?:does|is|has|was)\s+(?:it|the|your|there|any\w+)\b"
    r"|(?:what|when|where|who|how|why)\b)"
)
_OPENS_QUESTION = re.compile(rf"(?:(?:ok|okay|so|and|also|now|alright)\W+)*(?:{_ASKING}|any\b)")
_SECOND_QUESTION = re.compile(
    rf"(?:,?\s+and(?:\s+also)?,?|,\s+also,?)\s+(?={_ASKING})"
    r"|,\s+(?=(?:what|where|who|how)\s+(?:do|are)\s+you\b)"
)
_CONDITION = re.compile(r"(?:\w+\W+)?when\s+(?:you|it|the|your)\b")  # "When you bend, where do you feel it?"
_OPENS_STATEMENT = re.compile(
    r"(?:(?:ok|okay|so|and|but|also|now|alright|well|oh|yes|yeah|ya|right)\W+)*"
    r"(?:i|im|we|you|youve|your|it|its|that|thats|this|the|my|they|let|lets|sounds|glad|back to|moving on)\b"
)
_WANTS_TO_KNOW = re.compile(
    r"\b(?:(?:do|did|are|were|have|can|could|would)\s+your?|(?:does|is|has|was)\s+(?:it|there)|any\w*|tell me"
    r"|wonder\w*|curious|ask|(?:to|me) (?:know|hear more)|right$|correct$)\b|, (?:what|when|where|who|how|why)\b"
)


def normalize(text: str) -> str:
    """Lower case, straight quotes, single spaces, and no control or direction characters."""
    text = unicodedata.normalize("NFKC", text.translate(_QUOTES)).lower()
    if not text.isprintable():
        text = "".join(c if c.isprintable() else "" if unicodedata.category(c) == "Cf" else " " for c in text)
    return " ".join(text.split())


def words(text: str) -> list[str]:
    """The words of normalised text."""
    return _WORD.findall(text)


def split_turn(text: str) -> list[str]:
    """The sentences of a turn, with "do you smoke and do you drink" as two. Empty if it has no words.

    Of a very long turn the end is kept, since that is where the question stands.
    """
    lines = ". ".join(line for line in text.splitlines() if line.strip())
    sentences = _SENTENCE_END.split(normalize(_NOT_A_WORD.sub(" ", lines)))
    parts = [part for sentence in sentences for part in _clauses(sentence) if _LETTERS.search(part)]
    return [" ".join(part.split()[-MAX_PART_WORDS:]).strip(" .?!;,/") for part in parts[-MAX_PARTS:]]


def is_statement(part: str) -> bool:
    """Whether a part of a turn has the form of "you said it hurts at night", which tells and does not ask."""
    return bool(_OPENS_STATEMENT.match(part)) and not _WANTS_TO_KNOW.search(part)


def _clauses(sentence: str) -> list[str]:
    first, *rest = _SECOND_QUESTION.split(sentence)
    asks = rest and len(first.split()) > 2 and _OPENS_QUESTION.match(first) and not _CONDITION.match(first)
    return [first, *rest] if asks else [sentence]
