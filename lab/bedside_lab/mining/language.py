"""What sentence vectors miss: whether a sentence asks or asserts, and whether it says the opposite of another."""

import re

from bedside.text import normalize, words

_MARKUP = re.compile(r"<[^<>]{0,40}>|\[[^\[\]]{0,40}\]")
_HESITATION = re.compile(r"\b(?:u+[mh]+|e+rm?|a+h+|h+m+|m+h?m+)\b[,.]*|, (?:you know|i mean|like)(?=,)")
_STUTTER = re.compile(r"\b((?:[a-z']+ ){0,2}[a-z']+)(?:,? \1\b(?!'))+")
_LEAD_IN = re.compile(r"(?:(?:ok|okay|alright|all right|right|so|and|now|well|great|good|oh|then)\b[\s,]*)+")
_SENTENCE = re.compile(r"(?<=[.?!])(?<!\bmr\.)(?<!\bms\.)(?<!\bdr\.)(?<!\bmrs\.)\s+")
_AUXILIARY = r"(?:do|does|did|is|are|was|were|am|have|has|had|can|could|would|will|should|may)(?:n't)?"
_ASKING = re.compile(
    rf"{_AUXILIARY} (?:you|your|it|i|we|he|she|they|there|that|this|these|those|the|any\w*|some\w+)\b"
    rf"|(?:what|where|when|who|why|how|which)(?:'s|'re|'d| {_AUXILIARY}\b| about\b)"
    r"|(?:what|which) (?!i\b|we\b|you\b|a\b|the\b)|how (?:long|often|much|many|old|far|bad|severe)\b"
    r"|any\b|(?:please )?(?:tell me|describe|explain)\b"
)
_NEGATION = re.compile(r"\b(?:no|not|never|none|nothing|nobody|neither|nor|without|hardly|cannot|den(?:y|ies))\b|n't\b")
_YES = re.compile(r"(?:yes|yeah|yep|yup|sure|absolutely|definitely|of course(?! not))\b[\s,.!]*")
_NO = re.compile(r"(?:no(?! one\b)|nope|nah)\b[\s,.!]*")
_TAG = re.compile(r",? or not\W*$")
_OPPOSITES = [
    (set(one.split()), set(other.split()))
    for one, other in (
        ("better improve improves improved improving ease eases relieve relieves", "worse worsen worsens worsened"),
        ("start started starting begin began", "stop stopped stopping quit"),
        ("increase increased increases more", "decrease decreased decreases less"),
        ("gain gained", "lose lost loss"),
        ("well good", "badly bad poorly"),
        ("morning mornings", "night nights evening"),
        ("upper", "lower"),
        ("left", "right"),
        ("mother mom mum", "father dad"),
        ("alive living", "dead died"),
    )
]


def tidy(text: str) -> str:
    """Normalised, and without a transcriber's marks, hesitations and stutters."""
    text = " ".join(_HESITATION.sub("", _MARKUP.sub(" ", normalize(text))).split())
    return _STUTTER.sub(r"\1", re.sub(r" (?=[,.?])|,(?=\s*[,.?])", "", text)).lstrip(" ,.")


def sentences(text: str) -> list[str]:
    """Of tidy text, each without its "okay, so"."""
    stripped = (part[lead.end() :] if (lead := _LEAD_IN.match(part)) else part for part in _SENTENCE.split(text))
    return [part for part in stripped if words(part)]


def is_question(sentence: str) -> bool:
    """Typed questions often lack the mark, so the word order counts too."""
    return sentence.endswith("?") or bool(_ASKING.match(sentence))


def yes_or_no(text: str) -> tuple[str, str]:
    """The "yes" or "no" that normalised text opens with, if any, and the rest."""
    for word, opening in (("yes", _YES), ("no", _NO)):
        if found := opening.match(text):
            return word, text[found.end() :]
    return "", text


def is_negative(text: str) -> bool:
    return bool(_NEGATION.search(_TAG.sub("", text)))


def negates(candidate: str, source: str) -> bool:
    """Whether one normalised text denies what the other says, or has the opposite of one of its words."""
    (our_word, our_rest), (their_word, their_rest) = yes_or_no(candidate), yes_or_no(source)
    if our_word and their_word:
        if our_word != their_word:
            return True
    elif is_negative(candidate) != is_negative(source):
        return True
    ours, theirs = set(words(our_rest)), set(words(their_rest))
    return any(
        {(bool(side & one), bool(side & other)) for side in (ours, theirs)} == {(True, False), (False, True)}
        for one, other in _OPPOSITES
    )
