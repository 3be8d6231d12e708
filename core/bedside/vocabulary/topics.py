"""What a clause is about: its terms, each joined to its site, with whether it is negated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from bedside.english.clauses import Clause
from bedside.english.data import read_words
from bedside.english.tokens import Token, stem
from bedside.vocabulary.names import Mention, Vocabulary
from bedside.vocabulary.terms import ALLERGIES, CHILDREN, PROBLEMS, SIDE, Term, are_related

ABBREVIATION = 3  # Letters.
_NOT_FINDINGS = ("site", "relative", "quality")


class Named(NamedTuple):
    """A term in a clause."""

    term: Term
    start: int
    end: int
    negated: bool = False
    healthy: bool = False  # Put the other way round: "is your vision okay?" names vision problems.
    loose: bool = False  # By a name that often means something else.


@dataclass(frozen=True, slots=True)
class Topics:
    findings: tuple[Named, ...]  # What someone can have, take or do: symptoms, conditions, drugs, habits and so on.
    sites: tuple[Named, ...]  # Those that belong to no finding.
    qualities: tuple[Named, ...]
    relatives: tuple[Named, ...]
    relative: Term | None  # The one who is spoken of, or the group that holds them all.
    rest: tuple[str, ...]  # The stems of the content words that are no term.
    unknown: tuple[str, ...]  # Those that are not English either.
    allergens: tuple[Term, ...]  # Named with or without a word for allergy.
    has_negation: bool
    name_places: frozenset[int]  # The tokens that are part of some name.


def find_topics(vocabulary: Vocabulary, clause: Clause) -> Topics:
    tokens = vocabulary.corrected(clause.tokens)
    idioms = clause.tags.covered("idiom")
    mentions = [each for each in vocabulary.find(tokens) if each.start not in idioms and not _is_a_heading(each.term)]
    mentions = [each for each in mentions if not _is_a_stray_side(each, mentions)]
    if aspects := clause.tags.covered("aspect"):  # "The back of your thigh" is not her back.
        mentions = [each for each in mentions if not aspects.issuperset(range(each.start, each.end))]
    mentions = [each for each in mentions if not _is_a_childrens_medicine(each, mentions)]
    mentions = [_with_the_shared_noun(vocabulary, clause, each, mentions) for each in mentions]
    allergens = tuple(each.term for each in mentions if is_allergen(each.term))
    if allergens and not any(each.term.id == ALLERGIES for each in mentions):  # Then "nuts" or "cats" is just a word.
        mentions = [each for each in mentions if not is_allergen(each.term)]
    named_places = {place for mention in mentions for place in range(mention.start, mention.end)}
    firm, loose = _joined(vocabulary, clause, mentions)
    unnamed = [at for at in range(len(tokens)) if at not in named_places and at not in clause.tags.structural]

    if "second person" in clause.tags:
        loose = [named for named in loose if not _has_a_relative_as_object(clause, named, firm)]
    if clause.tags.starts("about a thing", clause.first) and "healthy" not in clause.tags:
        of_her = [named for named in loose if named.healthy]  # "Does it throb with your heartbeat?" is about the pain.
        unnamed += [at for named in of_her for at in range(named.start, named.end)]
        loose = [named for named in loose if named not in of_her]
    if any(named.healthy for named in loose):  # "Are you able to concentrate?" asks no more than "can you?".
        unnamed = [at for at in unnamed if at not in clause.tags.covered("ability")]

    # A loose name counts only where nothing else is asked: "do you drink?", but not "do you drink milk?".
    listed = [named for named in loose if _is_listed_with_a_habit(clause, named, firm)]
    firm, loose = firm + listed, [named for named in loose if named not in listed]
    # "A temperature above 38" and "low for about a week" name nothing else.
    degrees = clause.tags.covered("degree", "length of time") if loose else ()
    asks_more = any(at not in degrees and not tokens[at].word.isdecimal() for at in unnamed)
    if asks_more or _are_rivals(clause, loose) or any(named.term.kind not in _NOT_FINDINGS for named in firm):
        unnamed += [at for named in loose for at in range(named.start, named.end) if at not in clause.tags.structural]
        loose = []
    if unnamed and (scattered := _scattered(vocabulary, clause, tokens, unnamed, firm)):
        named, places = scattered
        places |= clause.tags.covered("intensifier") & set(range(named.start, named.end))
        firm = [named, *(other for other in firm if places.isdisjoint(range(other.start, other.end)))]
        unnamed, named_places = [at for at in unnamed if at not in places], named_places | places
    found = sorted((*firm, *(named._replace(loose=True) for named in loose)), key=lambda named: named.start)
    negations = _negations(clause) - named_places  # One that is part of a name, as in "no appetite", negates nothing.
    if negations:
        found = [named._replace(negated=_is_negated(clause, named, negations)) for named in found]
    relatives = tuple(named for named in found if named.term.kind == "relative")
    return Topics(
        findings=tuple(named for named in found if named.term.kind not in _NOT_FINDINGS and named.term.id != PROBLEMS),
        sites=tuple(named for named in found if named.term.kind == "site"),
        qualities=tuple(named for named in found if named.term.kind == "quality"),
        relatives=relatives,
        relative=_widest(vocabulary, [named.term for named in relatives]),
        rest=tuple(tokens[at].stem for at in unnamed),
        unknown=tuple(tokens[at].word for at in unnamed if _is_unknown(vocabulary, tokens[at].word)),
        allergens=allergens,
        has_negation=bool(negations),
        name_places=frozenset(named_places),
    )


def _has_a_relative_as_object(clause: Clause, named: Named, firm: Sequence[Named]) -> bool:
    """ "Do you see your children?" is not about anyone's sight."""
    relatives = (each for each in firm if each.term.kind == "relative" and each.start >= named.end)
    return named.healthy and any(clause.between(named.end, each.start) in ("", "your", "the") for each in relatives)


def _is_a_heading(term: Term) -> bool:
    """ "Onset" only groups "sudden" and "gradual"."""
    return term.kind == "quality" and not term.implied


def _with_the_shared_noun(
    vocabulary: Vocabulary, clause: Clause, mention: Mention, mentions: Sequence[Mention]
) -> Mention:
    """ "I've had the flu and pneumonia shots" does not say that she has had the flu."""
    if mention.term.kind != "condition" or not clause.tags.starts("separator", mention.end):
        return mention
    after = next((each for each in mentions if each.start == mention.end + 1), None)
    if after is None or after.term.kind not in ("procedure", "test") or after.end - after.start < 2:
        return mention
    name = f"{clause.between(mention.start, mention.end)} {clause.between(after.end - 1, after.end)}"
    term = vocabulary.named(name)
    return replace(mention, term=term, use="name") if term and term.kind == after.term.kind else mention


def _is_a_stray_side(mention: Mention, mentions: Sequence[Mention]) -> bool:
    """ "Right" is a side only before a site: compare "your right arm" and "right, let's go on"."""
    if not (mention.term.is_a(SIDE) and mention.use == "name" and mention.end - mention.start == 1):
        return False
    return not any(other.start == mention.end and (other.term.site or other.term.kind == "site") for other in mentions)


def _is_a_childrens_medicine(mention: Mention, mentions: Sequence[Mention]) -> bool:
    """ "Children's Tylenol" and "baby aspirin" name no relative."""
    is_before_a_drug = any(other.start == mention.end and other.term.kind == "drug" for other in mentions)
    return mention.term.id == CHILDREN and is_before_a_drug


def _scattered(
    vocabulary: Vocabulary, clause: Clause, tokens: Sequence[Token], unnamed: Sequence[int], firm: Sequence[Named]
) -> tuple[Named, set[int]] | None:
    """A finding whose name is spread over a question about her, and the places of its words."""
    tags = clause.tags
    # The "had this" of "I have had this pain since last night" opens no question.
    opens = any(not tags.starts("auxiliary", start - 1) for start, _ in tags.of("yes or no opening"))
    if not (opens or tags.starts("question opening", 0)) or "effect" in tags or "idiom" in tags:
        return None
    is_open = tags.starts("question word", clause.first) and not tags.starts("condition", clause.first)
    if is_open and any(named.term.kind == "symptom" for named in firm):
        return None  # "How high was your fever?" is about a fever, and not about a high one.
    meanings = [_alike().get(token.stem) or {token.stem} for token in tokens]
    found = vocabulary.scattered({token.stem for token in tokens}, {tokens[at].stem for at in unnamed})
    if found is None and not clause.has_separator and any(len(each) > 1 for each in meanings):
        found = vocabulary.scattered(set().union(*meanings), set().union(*(meanings[at] for at in unnamed)))
    else:
        meanings = [{token.stem} for token in tokens]
    if found is None or found[0].kind not in ("symptom", "condition", "habit"):
        return None
    places = {at for at, meaning in enumerate(meanings) if not meaning.isdisjoint(found[1])}
    if len({tokens[at].stem for at in places - tags.structural - tags.covered("particle")}) < 2:
        return None
    sites = [named.term for named in firm if named.term.kind == "site"]
    if found[0].site and sites and not any(are_related(site, found[0].site) for site in sites):
        return None
    if any(_takes_part_of(clause, named, found[0], places) for named in firm):
        return None
    return Named(found[0], min(places - tags.structural), max(places) + 1), places


@cache
def _alike() -> dict[str, set[str]]:
    lines = ({stem(word) for word in line} for line in read_words("forms.yaml")["alike in a name"])
    return {word: line for line in lines for word in line}


def _takes_part_of(clause: Clause, named: Named, term: Term, places: set[int]) -> bool:
    """ "Chest pain when you are at rest" is not any pain at rest, which would leave out the chest."""
    own = set(range(named.start, named.end)) - clause.tags.structural
    is_split = bool(own & places) and bool(own - places)
    return is_split and named.term.kind not in _NOT_FINDINGS and not term.implies(named.term)


def _is_listed_with_a_habit(clause: Clause, loose: Named, firm: Sequence[Named]) -> bool:
    """In "you don't smoke or drink", the drink is alcohol whatever else the clause says."""
    separators = clause.tags.covered("separator")
    stands_alone = loose.end == len(clause.tokens) or loose.end in separators
    gaps = (range(each.end, loose.start) or range(loose.end, each.start) for each in firm if each.term.kind == "habit")
    return loose.term.kind == "habit" and stands_alone and any(gap and separators.issuperset(gap) for gap in gaps)


def _are_rivals(clause: Clause, loose: Sequence[Named]) -> bool:
    """Side by side, loose names are just words: "my sleep has been broken" is about no bone."""
    findings = [named for named in loose if named.term.kind not in _NOT_FINDINGS and named.term.id != PROBLEMS]
    return len(findings) > 1 and "separator" not in clause.tags


def is_allergen(term: Term) -> bool:
    return term.kind == "allergen" and not term.is_a(ALLERGIES)


def _joined(vocabulary: Vocabulary, clause: Clause, mentions: Sequence[Mention]) -> tuple[list[Named], list[Named]]:
    """The firm terms and the loose ones, with "pain in your arm" and "trouble with your vision" as one each."""
    firm: list[Named] = []
    loose: list[Named] = []
    paired: set[int] = set()
    for index, mention in enumerate(mentions):
        if mention.term.base and mention.use == "name":  # The "arm" of "arm and jaw pain", where "jaw pain" is a name.
            base = vocabulary.get(mention.term.base)
            for other in _listed_with(clause, mentions, index) if base else ():
                assert base
                firm.append(
                    Named(vocabulary.pair(base, mentions[other].term), mentions[other].start, mentions[other].end)
                )
                paired.add(other)
        for other in _objects(clause, mentions, index) if mention.term.takes_site else ():
            place, healthy = mentions[other], mention.use == "function"
            term = place.term if place.use == "function" else vocabulary.pair(mention.term, place.term)
            named = Named(term, min(mention.start, place.start), max(mention.end, place.end), healthy=healthy)
            (loose if healthy else firm).append(named)
            paired |= {index, other}
    for index, mention in enumerate(mentions):
        if index in paired:
            continue
        named = Named(_as_the_student_put_it(vocabulary, clause, mention), mention.start, mention.end)
        problems = vocabulary.get(PROBLEMS)
        if mention.use == "function":
            loose.append(named._replace(healthy="trouble" not in clause.tags))
        elif mention.term.kind == "site" and "healthy" in clause.tags and len(mentions) == 1 and problems:
            loose.append(named._replace(term=vocabulary.pair(problems, mention.term), healthy=True))
        else:
            (firm if mention.use == "name" else loose).append(named)
    return firm, loose


def _as_the_student_put_it(vocabulary: Vocabulary, clause: Clause, mention: Mention) -> Term:
    """Asked about Eliquis, she denies Eliquis, and not apixaban. A class keeps its own words, as does a typo."""
    term, word = mention.term, clause.tokens[mention.start].word
    is_a_brand = term.kind == "drug" and mention.end - mention.start == 1 and term.spoken == term.bare
    is_a_brand = is_a_brand and len(word) > ABBREVIATION  # Here "HRT" has lost its capitals.
    is_a_brand = is_a_brand and mention.use == "name" and word[:3] != term.id[:3]
    return replace(term, spoken=vocabulary.as_written(word)) if is_a_brand else term


def _objects(clause: Clause, mentions: Sequence[Mention], index: int) -> list[int]:
    """The places among the mentions of what one mention joins with: the sites after it, or else those before it."""
    base, tags = mentions[index], clause.tags

    def fits(mention: Mention) -> bool:
        if base.term.id == ALLERGIES:
            return mention.term.kind == "drug" or is_allergen(mention.term)
        return mention.term.kind == "site" or (base.term.id == PROBLEMS and mention.use == "function")

    def run(step: int, gap: set[int]) -> list[int]:
        """The next mention in that direction, and any that are listed with it."""
        found, last = [], base
        for other in range(index + step, len(mentions) if step > 0 else -1, step):
            mention = mentions[other]
            if mention.term.kind == "quality" and mention.start in gap:  # As "left" in "pain in your left arm".
                continue
            between = range(last.end, mention.start) if step > 0 else range(mention.end, last.start)
            if not (fits(mention) and gap.issuperset(between)):
                break
            found.append(other)
            last, gap = mention, tags.covered("link", "separator")
        return found

    adjacent_before = index > 0 and mentions[index - 1].end == base.start
    before, after = run(-1, tags.covered("linking verb")), run(1, tags.covered("link"))
    return before if before and (adjacent_before or not after) else after


def _listed_with(clause: Clause, mentions: Sequence[Mention], index: int) -> list[int]:
    """The sites that only "and" or "or" parts from one mention, and that have no symptom of their own after them."""
    separators, gap = clause.tags.covered("separator"), clause.tags.covered("separator", "link")
    found = []
    for other in (index - 1, index + 1):
        if 0 <= other < len(mentions) and mentions[other].term.kind == "site":
            first, second = sorted((index, other))
            between = range(mentions[first].end, mentions[second].start)
            is_last = other < index or other == len(mentions) - 1
            if is_last and gap.issuperset(between) and not separators.isdisjoint(between):
                found.append(other)
    return found


def _negations(clause: Clause) -> set[int]:
    """Less the "no" of "no, I meant...", and the "not" of set phrases such as "if you don't mind"."""
    if "negation" not in clause.tags:
        return set()
    answers = {start for start, end in clause.tags.of("negation") if clause.between(end, end + 1) == ","}
    return clause.tags.covered("negation") - answers - clause.tags.covered("frame")


def _is_negated(clause: Clause, named: Named, negations: set[int]) -> bool:
    negations = negations - {place for place in clause.tags.covered("prefix") if place + 1 != named.start}
    stops = [*clause.tags.of("contrast"), *subordinating(clause, "premise")]
    reach_from = max((end for _, end in stops if end <= named.start), default=0)
    return any(reach_from <= place < named.end for place in negations)


def subordinating(clause: Clause, tag: str) -> list[tuple[int, int]]:
    """The tag's words where they open a phrase, as "since" does not in "no pain since, or fever"."""
    return [(start, end) for start, end in clause.tags.of(tag) if not clause.tags.starts("separator", end)]


def _widest(vocabulary: Vocabulary, relatives: list[Term]) -> Term | None:
    """For "your mother or father" the parents, and for "your mother or sister" the family."""
    if not relatives:
        return None
    shared = frozenset.intersection(*(term.implied | {term.id} for term in relatives))
    groups = [group for group in map(vocabulary.get, shared) if group]
    return max(groups, key=lambda group: len(group.implied), default=relatives[0])


def _is_unknown(vocabulary: Vocabulary, word: str) -> bool:
    return word.isalpha() and not vocabulary.knows(word)
