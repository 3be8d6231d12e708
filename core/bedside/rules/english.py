"""Lemmas as ChatScript gives them, so that both engines match alike. Loaded once, for all cases."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from bedside.english.dictionary import english_words

# Where ChatScript's lemmas differ from a dictionary's. A word listed here has no other lemma.
_FAMILIES = {
    "a": "a an any some that the these this those",
    "i": "i me my mine myself",
    "you": "you your yours yourself",
    "he": "he him his himself",
    "she": "she her hers herself",
    "it": "it its itself",
    "we": "we us our ours ourselves",
    "they": "they them their theirs themselves",
    "someone": "someone somebody anyone anybody",
    "what": "what whatever",
    "when": "when whenever",
    "where": "where wherever",
    "which": "which whichever",
    "who": "who whom whose whoever",
    "can": "can could",
    "will": "will would",
    "may": "may might",
    "should": "should shall",
    "bad": "bad worse worst",
    "feel": "felt",
    "fall": "fell fallen",
    "find": "found",
    "leave": "left",
    "birth": "born",
    "other": "other others",
}
_LEMMA = {word: lemma for lemma, family in _FAMILIES.items() for word in family.split()}
_NOT_INFLECTED = frozenset({"evening", "morning", "during", "news", "number", "matter", "bother", "offer"})


@cache
def _dictionary() -> Mapping[str, str]:
    """Left packed, which saves 25 MiB. Lookups are slower, but each word's are cached."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory  # Slow, and a gateway seldom needs it.

    return StreamDictionaryFactory().get_dictionary("en")


@lru_cache(maxsize=16384)
def is_word(word: str) -> bool:
    return word in english_words() or word in _dictionary()


@lru_cache(maxsize=16384)
def forms(word: str) -> frozenset[str]:
    """The word and its lemmas. With no tagger to say whether "smoking" is a noun or a verb, it gets both."""
    if word in _LEMMA:
        return frozenset((word, _LEMMA[word]))
    if word in _NOT_INFLECTED:
        return frozenset((word,))
    lemma = _dictionary().get(word, word).lower()
    return frozenset((word, lemma, *_verbs(word), *_singulars(word, lemma)))


def _verbs(word: str) -> Iterator[str]:
    """The dictionary lists "living" and "tired" as words of their own, but knows the verb of "lived"."""
    if word.endswith(("ing", "ed")):
        stem = word.removesuffix("ing" if word.endswith("ing") else "ed")
        past = f"{stem}ed"
        if len(stem) > 2 and (verb := _dictionary().get(past, past)) != past:
            yield verb.lower()
        elif len(stem) > 3 and stem in english_words():
            yield stem
        elif len(stem) > 2 and not is_word(word):
            yield from (stem, f"{stem}e")


def _singulars(word: str, lemma: str) -> Iterator[str]:
    """For plurals that the dictionary lacks, such as "meds" and "stds"."""
    if word == lemma and len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        yield word[:-1]
