"""Each sentence of the history, retold whole. What the rules did not place is then still hers to say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bedside.chart.everyday import content_stems
from bedside.drafting.cues import compiled, cue, first, has, rewritten, worded
from bedside.drafting.facts import DraftFact
from bedside.drafting.history import in_her_terms, of_the_history
from bedside.drafting.outline import Sentence
from bedside.drafting.person import Person, conjugated
from bedside.drafting.terms import findings_in, in_lay_words, is_plain
from bedside.english.clauses import Clause
from bedside.english.speech import capitalized
from bedside.english.text import normalize
from bedside.vocabulary.terms import SURGERY

_OPENINGS = {"family": "in my family", "medicines": "take", "allergies": "allergic", "social": "there is"}


@dataclass(frozen=True, slots=True)
class Telling:
    text: str
    sentence: Sentence


def story_of(sentences: Sequence[Sentence], person: Person) -> list[Telling]:
    """Less each sentence whose words are all in an earlier one, as a list of symptoms repeats the history."""
    story: list[tuple[Telling, frozenset[str]]] = []
    for sentence in of_the_history(sentences):
        for text in _tellings(sentence, person):
            words = content_stems(Clause.of(normalize(text)))
            if not any(words <= earlier for _, earlier in story):
                story.append((Telling(text, sentence), words))
    return [telling for telling, _ in story]


def in_their_sentences(facts: Sequence[DraftFact], story: Sequence[Telling]) -> Iterator[DraftFact]:
    """An illness that has a sentence to itself is told in that, with its "but it was never treated"."""
    for fact in facts:
        sentence = fact.claims[0].sentence
        is_alone = all(each is fact or all(c.sentence is not sentence for c in each.claims) for each in facts)
        texts = [each.text for each in story if each.sentence is sentence and is_plain(each.text)]
        is_an_illness = fact.present and fact.term.kind in ("condition", "procedure") and sentence.section == "history"
        is_an_illness |= fact.present and fact.term.id == SURGERY  # The library has no name for the operation.
        if len(texts) == 1 and is_an_illness and (is_alone or fact.term.id == SURGERY):
            yield replace(fact, says=texts[0])
        elif len(texts) == 1 and _is_not_taken_as_prescribed(fact, sentence):
            yield replace(fact, says=texts[0], details={})  # "Twice a week" may be how often she misses it.
        else:
            yield fact


def _is_not_taken_as_prescribed(fact: DraftFact, sentence: Sentence) -> bool:
    drugs = [named.term for named in findings_in(sentence.text) if named.term.kind == "drug"]
    return fact.present and drugs == [fact.term] and has("not as prescribed", sentence.text)


def _tellings(sentence: Sentence, person: Person) -> Iterator[str]:
    if (escort := first("escort", sentence.text)) and not person.informant:
        yield worded("escort", it=escort)
    if sentence.section != "patient" or has("telling of her", sentence.text):
        text = in_her_terms(sentence, person, None)
        yield from _retold(rewritten("the informant's report", text) if person.informant else text, sentence.section)


def _retold(text: str, section: str) -> Iterator[str]:
    for clause in compiled(";(?![^()]*\\))").split(text.rstrip(".! ")):
        clause = compiled("^<sentence opener>,").sub("", clause.strip()).strip()
        if clause and not (has("says nothing", clause) or has("seen by the doctor", clause)):
            spoken = in_lay_words(rewritten("retelling", conjugated(_with_a_subject(clause, section))))
            if len(spoken.split()) > 2 and not cue("plain no").fullmatch(clause):
                yield f"{capitalized(spoken.rstrip('.'))}."


def _with_a_subject(clause: str, section: str) -> str:
    """A note leaves it out: "Works nights", "Married", "Pain on the left"."""
    lower = clause if clause[1:2].isupper() or clause.startswith("I ") else clause[0].lower() + clause[1:]
    if compiled("(?:<adverb> )*(?:<present verb>|<past verb>|<reporting>|<denying verb>)(?! of )").match(lower):
        return f"I {lower}"
    if section == "medicines" and lower.startswith(("started", "began")):
        return f"I {lower}"
    if compiled("(?:<adverb> )?(?:<state>|(?:being|on|not on)(?= (?!<determiner>)))").match(lower):
        return f"I am {lower}"
    if section == "social" and compiled("(?:[\\w-]+ ){0,3}<occupation>").match(lower) and not lower.startswith("I "):
        return f"I am {'' if cue('determiner').match(lower) else 'a '}{lower}"
    if compiled("<witness>(?! history| similar)").match(lower):
        lower = f"my {lower}"
    main = cue("subordinate").split(compiled("^<subordinate>").sub("", lower))[0]
    has_a_verb = compiled("(?-i:I)|(?<= )(?:<finite verb>|<reporting verb>)").search(main)
    if has_a_verb or compiled("no|not|nil|never|my|it|they|he|she|there").match(lower):
        return lower
    if compiled("(?:(?:\\w+ly|<adverb>) )?(?:\\w+ed|worse|better) (?:<link to a factor>|to|from|as|for)").match(lower):
        return f"{'I' if section == 'social' else 'it is'} {lower}"
    return worded(_OPENINGS.get(section, "noted"), it=lower).rstrip(".")
