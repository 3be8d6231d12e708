"""Turn words between two points of view: the patient's own, and that of an informant who speaks for the patient."""

import re
from dataclasses import dataclass
from functools import cached_property

from bedside.english.data import read_words
from bedside.english.dictionary import is_english

WORDS = read_words("informant.yaml")
_WORD = re.compile(r"[A-Za-z]+(?:'[a-z]+)?")


def _any_of(options: list[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True))) or "(?!)"


_VERBS = _any_of(list(WORDS["with you"]))
_SKIPPED = _any_of([*WORDS["before a verb"], *WORDS["helping verbs"]])
_OWN = re.compile(rf"I(?:'m|'ve|'d)?(?: (?:{_SKIPPED}))* (?:{_any_of(WORDS['own verbs'])})\b")


@dataclass(frozen=True)
class Viewpoint:
    relation: str  # Of the informant to the patient, such as "mother".
    sex: str  # The patient's. Empty where the case does not say.
    names: tuple[str, ...]  # The patient's, the first name first.

    @cached_property
    def relatives(self) -> dict[str, str]:
        """Who the informant's relatives are to the patient: a mother's "husband" is the "father"."""
        found = {own: theirs for side in self._sides for own, theirs in side.get("relatives", {}).items()}
        return {own: theirs for own, theirs in found.items() if own not in self._words_for_patient}

    def with_pronouns(self, text: str) -> str:
        """In normalised text, "Leo" and "your son" become "he", and the informant's relatives become his."""
        forms = self._pronouns[0]

        def pronoun(found: re.Match[str]) -> str:
            before, after = text[: found.start()], text[found.end() :]
            last = (_WORD.findall(before) or [""])[-1]
            is_addressed = (before.rstrip().endswith(",") and not after.strip(" ?.!")) or after.startswith(",")
            is_greeted = last in WORDS["greetings"] and not found["owns"]
            if found["name"] and (is_greeted or is_addressed or not (last or after.strip(" ?.!"))):
                return found[0]
            if found["owns"]:
                return str(forms["possessive"])
            is_subject = (
                not last or last in WORDS["with you"] or last.endswith("'s") or re.match(rf" (?:{_VERBS})\b", after)
            )
            return str(forms["subject" if is_subject or last in WORDS["helping verbs"] else "object"])

        names = _any_of([name.lower() for name in self.names])
        patient = rf"\b(?:(?:your|the) (?:{_any_of(self._words_for_patient)})|(?P<name>{names}))(?P<owns>'s)?(?![\w'])"
        theirs = rf"\byour ({_any_of(list(self.relatives))})\b"
        return re.sub(theirs, lambda m: f"{forms['possessive']} {self.relatives[m[1]]}", re.sub(patient, pronoun, text))

    def names_the_patient(self, text: str) -> bool:
        pronouns = {word for forms in self._pronouns for word in forms.values()}
        return any(word.partition("'")[0] in pronouns for word in _WORD.findall(text.lower()))

    def to_patient(self, text: str) -> str:
        """Of a normalised clause: "has he had a fever" gives "have you had a fever"."""
        if not self.names_the_patient(text):
            return text
        for forms in self._pronouns:
            text = _as_you(text, forms)
        for wording, instead in WORDS["wordings"].items():
            text = re.sub(wording, instead, text)
        return text

    def to_informant(self, text: str) -> str:
        """Of words for the patient: "do you have a rash" gives "does he have a rash". A witness stays "you"."""
        forms = WORDS["pronouns"].get(self.sex)
        if forms is None or self.names_the_patient(text):
            return text
        text = re.sub(r"\byourself\b", forms["reflexive"], re.sub(r"\byour\b", forms["possessive"], text))
        if re.search(rf"\byou (?:ever )?(?:{_any_of(WORDS['witnessing'])})(?:e?d)?\b", text):
            return text
        verbs = {"are": "is", "were": "was", **WORDS["with he"]}
        helping = _any_of([*verbs, *WORDS["helping verbs"]])

        def before(found: re.Match[str]) -> str:
            verb = verbs.get(found[1].lower(), found[1].lower())
            return f"{verb.capitalize() if found[1].istitle() else verb} {forms['subject']}"

        def after(found: re.Match[str]) -> str:
            return f"{found[1]} {forms['subject']} {verbs.get(found[2]) or _with_he(found[2])}"

        text = re.sub(rf"\b({helping}) you\b", before, text, flags=re.IGNORECASE)
        text = re.sub(r"\byou'(?:ve|re)\b", f"{forms['subject']}'s", text)
        text = re.sub(rf"\b({_any_of(WORDS['before a subject'])}) you (\w+)", after, text)
        return re.sub(r"\byou\b", forms["object"], text)

    def from_informant(self, sentence: str) -> str:
        """Of the patient's sentence: "I don't take aspirin" gives "He doesn't take aspirin"."""
        forms = WORDS["pronouns"].get(self.sex) or {
            "subject": self.names[0], "object": "them", "possessive": "their", "reflexive": "themself"
        }  # fmt: skip
        swaps = {"my": forms["possessive"], "me": forms["object"], "myself": forms["reflexive"]}
        verb = rf"(?: (?P<adverb>{_any_of(WORDS['before a verb'])}))?(?: (?P<verb>[a-z]+(?:'t)?))?"
        speaker = rf"\bI(?:'(?P<short>\w+)|\b{verb})"
        found = rf"\b(?P<informant>[Mm]y {self.relation})\b(?!')|{speaker}|\b(?P<owner>[Mm]y|me|myself)\b"

        def turned(match: re.Match[str]) -> str:
            if match["informant"] and self.relation != "parents":
                return "I"
            if match["informant"]:
                new = f"{forms['possessive']} {self.relation}"
            elif match["owner"]:
                new = swaps[match["owner"].lower()]
            elif _OWN.match(sentence, match.start()):
                return match[0]
            elif match["short"]:
                new = f"{forms['subject']}'{'s' if match['short'] in ('m', 've') else match['short']}"
            else:
                new = " ".join(filter(None, (forms["subject"], match["adverb"], _with_he(match["verb"] or ""))))
            return str(new[:1].upper() + new[1:] if match.start() == 0 else new)

        return re.sub(found, turned, sentence)

    @property
    def _sides(self) -> list[dict[str, dict[str, str]]]:
        return [side for side in WORDS["sides"] if self.relation in side["informants"]]

    @cached_property
    def _words_for_patient(self) -> list[str]:
        parts = ("patient", *([self.sex] if self.sex else WORDS["pronouns"]))
        return [word for side in self._sides for part in parts for word in side.get(part, ())]

    @property
    def _pronouns(self) -> list[dict[str, str]]:
        return [forms for sex, forms in WORDS["pronouns"].items() if self.sex in ("", sex)]


def _as_you(text: str, forms: dict[str, str]) -> str:
    subject, verbs = forms["subject"], WORDS["with you"]
    perfect = rf"(?= (?:{_any_of(WORDS['before a perfect'])})\b)"
    text = re.sub(rf"\b(\w+)'s {subject}\b{perfect}", r"\1 have you", text)
    text = re.sub(rf"\b(\w+)'s {subject}\b", r"\1 are you", text)
    text = re.sub(rf"\b{subject}'s{perfect}", "you have", text)
    text = re.sub(rf"\b{subject}'s\b", "you are", text)
    text = re.sub(rf"\b({_VERBS}) {subject}\b", lambda found: f"{verbs[found[1]]} you", text)
    text = re.sub(rf"\b{subject} ({_VERBS})(?![\w'])", lambda found: f"you {verbs[found[1]]}", text)
    text = re.sub(rf"\b{subject} (\w+s)\b", lambda found: f"you {_with_you(found[1])}", text)
    text = re.sub(rf"\b{subject}\b", "you", text)
    text = re.sub(rf"\b{forms['reflexive']}\b", "yourself", text)
    if forms["object"] == forms["possessive"]:
        text = re.sub(rf"\b(give|gave|given|giving) {forms['object']}\b", r"\1 you", text)
        owns = rf"\b{forms['possessive']}\b(?= \w)(?! (?:{_any_of(WORDS['after an object'])})\b)"
    else:
        owns = rf"\b{forms['possessive']}\b"
    return re.sub(rf"\b{forms['object']}\b", "you", re.sub(owns, "your", text))


def _with_he(verb: str) -> str:
    if verb in WORDS["with he"]:
        return str(WORDS["with he"][verb])
    if (
        not verb
        or verb in WORDS["unchanging"]
        or verb.endswith("n't")
        or (verb.endswith("ed") and not verb.endswith("eed"))
    ):
        return verb
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "sh", "ch", "x")) else f"{verb}s"


def _with_you(verb: str) -> str:
    """Of "passes" and "cries". A word that is no verb with an ending, such as "nauseous", stays as it is."""
    bases = (re.sub("sses$", "ss", verb), re.sub("ies$", "y", verb), verb.removesuffix("s"), verb.removesuffix("es"))
    return next((base for base in bases if _with_he(base) == verb and is_english(base)), verb)
