"""The terms that a few words of a vignette name, and those words as a patient would say them."""

import re
from collections.abc import Iterator
from functools import cache

from bedside.drafting.cues import compiled, cue, has, rewritten
from bedside.english.clauses import Clause
from bedside.english.data import read_words
from bedside.english.dictionary import by_frequency
from bedside.english.text import normalize
from bedside.english.tokens import stem, tokenize
from bedside.vocabulary import Term, library_vocabulary
from bedside.vocabulary.names import Mention
from bedside.vocabulary.terms import PROBLEMS
from bedside.vocabulary.topics import Named, Topics, find_topics

EVERYDAY = 14_000  # A term's name with a rarer word than this gives way to its lay name.
KNOWN = 45_000  # A patient says no rarer word than this, unless it is a name.


def topics_of(text: str) -> Topics:
    return find_topics(library_vocabulary(), Clause.of(normalize(text)))


def findings_in(text: str) -> list[Named]:
    """As it is written and in lay words, since either may hold a name that the vocabulary knows."""
    found: dict[Term, Named] = {}
    text = compiled("(left|right)[- ](?:sided|side of(?: the| my)?)").sub(r"\1", text)  # It is not her flank.
    for wording in dict.fromkeys((text, rewritten("words", text))):
        for named in _findings(wording):
            found.setdefault(named.term, named)
    for named in _by_wording(text):
        found.setdefault(named.term, named)
    return [named for term, named in found.items() if not any(_is_vaguer(term, other) for other in found)]


def _by_wording(text: str) -> Iterator[Named]:
    for term_id, wording in read_words("vignettes.yaml")["wordings"].items():
        found, term = compiled(wording).search(text), library_vocabulary().get(term_id)
        if found and term:
            yield Named(term, 0, 0, negated=_ends_denied(text[: found.start()]))


def _ends_denied(text: str) -> bool:
    return compiled("no|not|never|without").search(cue("clause break").split(text)[-1]) is not None


def _is_vaguer(term: Term, other: Term) -> bool:
    return term.takes_site and other != term and other.implies(term)


def _findings(text: str) -> list[Named]:
    vocabulary, clause = library_vocabulary(), Clause.of(normalize(text))
    topics = find_topics(vocabulary, clause)
    # A word that the vocabulary lacks is a clinician's, and no typo: "hyporeflexia" must not become another word.
    is_known = [vocabulary.knows(token.word) or vocabulary.knows(token.stem) for token in clause.tokens]
    found = [named for named in topics.findings if all(is_known[named.start : named.end]) and not named.healthy]
    found = [named for named in found if not _is_just_a_word(named, clause)]
    found += _by_function(clause, topics) if not found else []
    if scattered := _scattered(clause, found):
        # In "my stool has been pale" the last word is part of "pale stools", and no pallor.
        name = {token.stem for token in tokenize(scattered.term.id)}
        found = [named for named in found if not _is_only_a_word_of(name, named, clause, scattered.term)]
        found.append(scattered._replace(negated=topics.has_negation and _ends_denied(clause.between(0, scattered.end))))
    main = len(
        tokenize(cue("subordinate").split(clause.text)[0])
    )  # Not the hair of "weakness when she brushes her hair".
    sites = [named.term for named in topics.sites if named.start < main]
    sites += [named.term.site for named in found if named.term.base and named.term.site]
    placed = [
        named._replace(term=vocabulary.pair(named.term, site))
        for named in found
        if named.term.takes_site and named.term.kind == "symptom"
        for site in sites
    ]
    return [*placed, *found]


def _is_only_a_word_of(name: set[str], named: Named, clause: Clause, term: Term) -> bool:
    words = {token.stem for token in clause.tokens[named.start : named.end]}
    return words < name and not term.implies(named.term)


def _is_just_a_word(named: Named, clause: Clause) -> bool:
    """As "broke" is in "she broke it", while "a cold" is an illness."""
    is_a_noun = named.start == 0 or clause.tokens[named.start - 1].word == "a"
    return named.loose and named.term.kind == "condition" and not (is_a_noun and named.end == len(clause.tokens))


def _by_function(clause: Clause, topics: Topics) -> list[Named]:
    """Such as "poor sleep", or a loose name for a symptom: "red bumps"."""

    def counts(mention: Mention) -> bool:
        if mention.term.kind != "symptom" or mention.term.id == PROBLEMS:
            return False
        return has("trouble", clause.text) if mention.use == "function" else _is_a_lump(mention.term)

    mentions = filter(counts, library_vocabulary().find(clause.tokens))
    return [Named(each.term, each.start, each.end, topics.has_negation) for each in mentions]


def _is_a_lump(term: Term) -> bool:
    return term.takes_site and term.spoken != term.bare


def _scattered(clause: Clause, found: list[Named]) -> Named | None:
    """ "My urine is very dark" names dark urine."""
    words = {token.stem for token in clause.tokens}
    named = {token.stem for each in found for token in clause.tokens[each.start : each.end]}
    content = {token.stem for at, token in enumerate(clause.tokens) if at not in clause.tags.structural}
    scattered = library_vocabulary().scattered(words, content - named)
    if scattered is None or scattered[0].kind != "symptom" or len(scattered[1] & content) < 2:
        return None
    places = [at for at, token in enumerate(clause.tokens) if token.stem in scattered[1] & content]
    is_close = places[-1] - places[0] <= len(scattered[1]) + 3
    return Named(scattered[0], places[0], places[-1] + 1) if is_close else None


def in_lay_words(text: str) -> str:
    text = re.sub(r" ?\([^()]*\)|(?<!\w)['\"]|(?<!s)['\"](?!\w)|\"", "", text)
    text = _with_lay_names(rewritten("words", text))
    text = _with_my(text)
    text = re.sub(r"\b([Aa])n? (?=(\w))", lambda found: f"{found[1]}{'n' * _takes_an(found, text)} ", text)
    return text.replace(" ,", ",").strip(" ,")


def _takes_an(article: re.Match[str], text: str) -> bool:
    word = text[article.end() :]
    if not word[:2].islower():  # "An ECG" and "an 11 pound baby" go by their sound.
        return article[0].strip().lower() == "an"
    return bool(re.match(r"(?!uni|us[eu]|uri|eu|one)[aeiou]|hour", word))


def _with_lay_names(text: str) -> str:
    tokens = tokenize(text.lower())
    for mention in reversed(list(library_vocabulary().find(tokens))):
        start, end = tokens[mention.start].start, tokens[mention.end - 1].end
        name, term = text[start:end], mention.term
        is_a_noun = not compiled(
            "(?:am|is|was|been|feel|felt|feeling|become|are|me|getting|becoming|more) (?:\\w+ly )?$"
        ).search(text[:start])
        is_rare = not all(
            _rank(token.word) < (KNOWN if term.takes_site else EVERYDAY)
            for token in tokens[mention.start : mention.end]
        )
        is_clinical = (term.kind in ("condition", "procedure") and (is_rare or " " not in name or term.site)) or (
            term.kind == "symptom" and (is_rare or has("jargon", name))
        )
        is_inflected = name.lower().endswith(("ed", "ing", "y")) and stem(name.lower()) != name.lower()
        is_a_clause = " " in name and bool(cue("verb of a symptom").match(name))  # "Disturbs sleep"
        is_an_adjective = term.kind == "symptom" and bool(compiled("\\w+(?:able|ed|[^hg]y|chy)").fullmatch(name))
        is_cut_short = text[:start].lower().endswith(f"{term.bare.rpartition(' ')[0]} ") and " " in term.bare
        is_cut_short |= term.id.endswith(f" {stem(name.lower())}")  # "Clots" need not be "blood clot".
        if mention.use != "name" or is_cut_short or is_a_clause or is_an_adjective or has("not always cancer", name):
            continue
        if is_clinical and is_a_noun and not is_inflected and not _is_a_form_of(name, term):
            text = f"{text[:start]}{term.bare if start else term.spoken}{text[end:]}"
        elif term.kind in ("drug", "condition", "symptom") and name.lower() in (term.id, f"{term.id}s"):
            text = f"{text[:start]}{term.bare}{name[len(term.bare) :]}{text[end:]}"
    return text


def _is_a_form_of(name: str, term: Term) -> bool:
    return [token.stem for token in tokenize(name.lower())] == [token.stem for token in tokenize(term.id)]


def _with_my(text: str) -> str:
    """ "Pain in the right knee" is "pain in my right knee"."""

    def owned(found: re.Match[str]) -> str:
        site = library_vocabulary().named(found["site"])
        return f"{found['link']} my {found['side']}" if site and site.kind == "site" else found[0]

    link = "(?P<link>in|on|of|over|to|into|down|from|around|behind|under)"
    side = "(?P<side>(?:(?:left|right|upper|lower|middle) )*(?P<site>\\w+))"
    return compiled(
        f"{link} (?:the )?(?!<determiner> ){side}(?=$|[,;]| (?!of )(?:<continues the item>|and|or|area|region)\\b)"
    ).sub(owned, text)


def is_plain(text: str) -> bool:
    """Whether a patient might say each word of it."""
    if has("jargon", _without_lay_names(text)):
        return False
    return all(_rank(word) < KNOWN for word in re.findall(r"(?<![\w'])[a-z]{3,}", _without_lay_names(text)))


def _without_lay_names(text: str) -> str:
    tokens = tokenize(text.lower())
    for mention in reversed(list(library_vocabulary().find(tokens))):
        start, end = tokens[mention.start].start, tokens[mention.end - 1].end
        if mention.term.kind == "drug" or _is_a_form_of(text[start:end], mention.term):
            text = text[:start] + text[end:]
    return text


def with_article(phrase: str) -> str:
    """ "Severe headache" is "a severe headache", as the vocabulary's "a headache" shows."""
    head = (
        compiled("<continues the item>(?<!left)(?<!right)|and|or|\\w+ing (?:to|down)")
        .split(phrase, maxsplit=1)[0]
        .strip()
    )
    tokens = tokenize(head.lower())
    last = [each for each in library_vocabulary().find(tokens) if each.end == len(tokens)]
    is_counted = bool(last and last[0].term.spoken != last[0].term.bare) or head.endswith(
        ("patch", "sensation", "episode")
    )
    if last and not is_counted and not head.endswith("s"):  # "A gradual difficulty" has become "a gradual trouble".
        return compiled("^an? (?!<vague number>|lot|little)").sub("", phrase)
    if not is_counted or head.endswith(("s", "ing")) or cue("determiner").match(phrase):
        return phrase
    return f"{'an' if phrase[0] in 'aeiou' else 'a'} {phrase}"


def _rank(word: str) -> int:
    return min(_ranks().get(word, KNOWN), _ranks().get(stem(word), KNOWN))


@cache
def _ranks() -> dict[str, int]:
    return {"cannot": 0} | {word: rank for rank, word in enumerate(by_frequency()[:KNOWN])}  # The list lacks it.
