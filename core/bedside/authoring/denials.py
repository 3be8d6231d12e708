"""What the library's defaults deny on an author's behalf, and where that contradicts the case."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from bedside.case import Case, Origin, Problem
from bedside.case.load import Source, library_topics
from bedside.chart import chart_of
from bedside.dialogue.credit import named_terms
from bedside.rules.embedded import EmbeddedEngine
from bedside.text import normalize, words

_FAMILY = "family history"


@dataclass(frozen=True, slots=True)
class InheritedDenial:
    question: str
    findings: tuple[str, ...]
    reply: str
    origin: Origin


def inherited_denials(case: Case) -> tuple[InheritedDenial, ...]:
    return tuple(
        InheritedDenial(d.name, d.findings, case.questions[case.names[d.name]].replies[0], d.origin)
        for d in case.denials
    )


def standing_denials(case: Case) -> tuple[InheritedDenial, ...]:
    """Less what the case's facts affirm, of which she speaks in place of the default."""
    lessened = (
        replace(denial, findings=tuple(name for name in denial.findings if not _is_written_fact(case, name)))
        for denial in inherited_denials(case)
    )
    return tuple(denial for denial in lessened if denial.findings)


def denials_of(case: Case, finding: str) -> list[InheritedDenial]:
    """The defaults that name a finding, less those that a reply to another of them would mend."""
    terms = _library_terms(finding)
    named = {d.question: d for d in inherited_denials(case) if terms.intersection(map(_lemmas, d.findings))}
    return [denial for name, denial in named.items() if case.names[name] == name or case.names[name] not in named]


def contradictions(source: Source, case: Case, engine: EmbeddedEngine) -> Iterator[Problem]:
    """A finding is denied if a default names it, or if asking for it leads the rules to a default denial."""
    denying = {*case.roles.get("denial", ()), *(case.names[denial.name] for denial in case.denials)}
    for finding, origin in _findings(source).items():
        if _is_written_fact(case, finding):
            continue
        for denial in (named := denials_of(case, finding)):
            yield Problem(
                origin,
                f"the patient has '{finding}', but the default reply to '{denial.question}' denies it "
                f'("{denial.reply}"): give that question a reply',
            )
        if not named and (label := _asked(engine, finding)) in denying:
            yield Problem(
                origin,
                f"the patient has '{finding}', but 'do you have {finding}' gets the denial of '{label}' "
                f'("{case.questions[label].replies[0]}"): add it as a question, or as a phrasing of one',
            )


def unasked_findings(source: Source, case: Case, engine: EmbeddedEngine) -> Iterator[Problem]:
    """The classifier tends to take a symptom that it does not know for one that the patient does not have."""
    for index, finding in enumerate(case.about.findings):
        if not (_library_terms(finding) or _asked(engine, finding) or _is_written_fact(case, finding)):
            cause = f"no question asks about '{finding}', so the patient may deny it"
            advice = f"add 'do you have {finding}' as a question, or as a phrasing of one"
            yield Problem(source.head.origin("findings", index), f"{cause}: {advice}")


def _is_written_fact(case: Case, name: str) -> bool:
    chart = chart_of(case)
    facts = (fact for term, of in named_terms(chart, name) for fact in chart.look_up(term, of).facts)
    return any(fact.present and fact.source == "facts" for fact in facts)


def _findings(source: Source) -> dict[str, Origin]:
    """Those listed, and those that the complaints and medicines imply."""
    about, origin = source.head.content, source.head.origin
    found = {"medicines": origin("medicines")} if about.medicines else {}
    found |= {normalize(c.full_name or c.name): origin("complaints", i) for i, c in enumerate(about.complaints)}
    return found | {normalize(finding): origin("findings", i) for i, finding in enumerate(about.findings)}


def _asked(engine: EmbeddedEngine, finding: str) -> str:
    return next(iter(engine.match(f"do you have {finding}")), "")


def _library_terms(finding: str) -> set[str]:
    """The library's names inside a finding: "dry cough" has "cough", but "past bladder problems" only itself."""
    text = _lemmas(finding)
    inside = {term for term in _vocabulary() if term in text and (_FAMILY in term) == (_FAMILY in text)}
    return {term for term in inside if not any(term != other and term in other for other in inside)}


@cache
def _vocabulary() -> frozenset[str]:
    entries = (entry for document in library_topics() for entry in document.content.questions.values())
    return frozenset(_lemmas(finding) for entry in entries for finding in entry.denies)


@cache
def _lemmas(text: str) -> str:
    """With a space at each end, so that `in` finds whole words."""
    from simplemma import lemmatize

    return f" {' '.join(lemmatize(word, 'en').lower() for word in words(normalize(text)))} "
