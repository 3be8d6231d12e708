"""Who the patient is, and her story retold with "I" for her."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside.drafting.cues import compiled, cue, first, has, rewritten
from bedside.drafting.outline import Sentence
from bedside.english.data import read_words
from bedside.english.quantities import quantities
from bedside.english.tokens import tokenize

SPEAKS_FROM = 12  # Years. A parent speaks for a younger child.
ADULT_FROM = 18
_IN_A_YEAR = {"y": 1, "m": 12, "w": 52, "d": 365, "h": 8760}
_UNITS = {"m": "month", "w": "week", "d": "day", "h": "hour"}
_TITLES = {"female": "Ms.", "male": "Mr.", "": "Mx."}


@dataclass(frozen=True, slots=True)
class Person:
    first_name: str
    last_name: str
    title: str
    age: str  # Such as "64" or "18 months". Empty where the vignette gives none.
    years: float | None
    sex: str
    written_names: tuple[str, ...]  # The ways in which the vignette names her, the longest first.
    introduction: str  # The sentence that gives her age.
    informant: str  # The relative who speaks for a child.


def read_person(sentences: Sequence[Sentence]) -> Person:
    story = [each for each in sentences if each.section not in ("title", "notes", "tests", "family")]
    story = [replace(each, text=rewritten("openings", each.text)) for each in story]
    story.sort(key=lambda each: each.section not in ("name", "age", "sex", "patient"))
    texts = [each.text for each in story] or [""]
    age, years, introduction = _age(story)
    sex = _sex([each.text for each in story if each.section in ("sex", "age")], introduction, " ".join(texts))
    title, names = _names(story)
    stock, seed = read_words("lay.yaml")["names"], zlib.crc32(f"{age} {sex} {len(texts)}".encode())
    given, family = (options[seed % len(options)] for options in (stock[sex or "unknown"], stock["last"]))
    if names:
        given = names[0] if len(names) > 1 or not title else given
        family = names[-1] if len(names) > 1 or title else family
    written = dict.fromkeys((" ".join(names), *names)) if names else ()
    is_child = years is not None and years < SPEAKS_FROM
    with_father = compiled("(?:by|with) (?:his|her|the) father|father <reporting>").search(" ".join(texts))
    parent = "father" if with_father else "mother"
    informant = parent if is_child else ""
    title = title or ("" if years is not None and years < ADULT_FROM else _TITLES[sex])
    return Person(given, family, title, age, years, sex, tuple(written), introduction if age else "", informant)


def _age(story: Sequence[Sentence]) -> tuple[str, float | None, str]:
    """Also the sentence that gives it."""
    for sentence in story:
        number, unit = "", "y"
        if sentence.section == "age" and (found := re.match(r"(\d{1,3}) ?(mo|w|d)?", sentence.text)):
            number, unit = found[1], found[2] or "y"
        elif (found := cue("age").search(sentence.text)) and not has("relative", sentence.text[found.end() :][:9]):
            number = next(filter(None, found.group("number", "short", "bare", "aged", "apposed")))
            unit = found["unit"] or "y"
        elif sentence.section == "patient" and has("newborn", sentence.text):
            number, unit = "1", "d"
        if count := next(quantities(tokenize(number.lower())), None):
            whole, letter = int(count.least), unit[0].lower()
            age = f"{whole} {_UNITS[letter]}{'s' * (whole != 1)}" if letter in _UNITS else str(whole)
            return age, whole / _IN_A_YEAR[letter], sentence.text
    return "", None, story[0].text if story else ""


def _sex(labelled: Sequence[str], introduction: str, story: str) -> str:
    for text in (*labelled, introduction):
        letter = re.search(r"(?:^|\d|\by/?o)[ /,]*([MF])\b", text)
        found = [(match.start(), sex) for sex in ("male", "female") if (match := cue(sex).search(text))]
        if letter or found:
            return {"M": "male", "F": "female"}[letter[1]] if letter else min(found)[1]
    male, female = (len(cue(f"{sex} pronoun").findall(story)) for sex in ("male", "female"))
    if male == female:
        return ""
    return "male" if male > female else "female"


def _names(story: Sequence[Sentence]) -> tuple[str, list[str]]:
    for sentence in story[:3]:
        if found := cue("titled name").match(sentence.text):
            return found["title"] + "." * (found["title"] != "Miss"), found["name"].split()
        if sentence.section == "name":
            return "", re.findall(r"[^\W\d][\w'-]*", sentence.text.partition(",")[0])[:3]
        if (found := cue("opening name").match(sentence.text)) and not has("person", found["name"]):
            return "", found["name"].split()
    return "", []


def in_first_person(text: str, person: Person) -> str:
    """Verbs are left as they are. A pronoun of the other sex is a relative's, and stays."""
    for name in person.written_names:
        text = re.sub(rf"\b(?:(?:Mrs?|Ms|Miss|Mx)\.? )?{re.escape(name)}\b", "the patient", text)
    text = _without_introduction(text)
    if person.informant:
        text = cue("the child").sub("the patient", text)
    if (person.informant, person.sex) in (("mother", "male"), ("father", "female")):
        text = compiled("^she" if person.sex == "male" else "^he").sub(f"my {person.informant}", text)
    if person.years is not None and person.years < ADULT_FROM:
        text = compiled("(?:his|her|their) (?:son|daughter)").sub("the patient", text)
    text = compiled("<the patient>'s").sub("my", text)
    text = compiled("(?<=[a-z] )<the patient>(?! (?:<adverb> )?(?:<present verb>|<finite verb>|\\w+(?:s|ed)))").sub(
        "me", text
    )
    text = cue("the patient").sub("I", text)
    text = compiled("(?P<verb><before an object>) you").sub(r"\g<verb> me", text)
    for pronoun, own in (("you are", "I am"), ("you were", "I was"), ("(?<!tells )you", "I"), ("your", "my")):
        text = compiled(pronoun).sub(own, text)  # As in an actor's script.
    if person.sex != "female":
        for pronoun, own in (("he", "I"), ("his", "my"), ("him", "me"), ("himself", "myself")):
            text = compiled(pronoun).sub(own, text)
    if person.sex != "male":
        text = cue("her as an object").sub(r"\g<verb> me", text)
        text = compiled("her(?=[,.;]|$| (?:<link to a factor>|to|from|up|an?|the|that|I|she|for|and)\\b)").sub(
            "me", text
        )
        for pronoun, own in (("she", "I"), ("her", "my"), ("herself", "myself")):
            text = compiled(pronoun).sub(own, text)
    return text


def _without_introduction(text: str) -> str:
    """ "A 60-year-old teacher with asthma presents with a cough" becomes three clauses about the patient."""
    age = cue("age").search(text)
    if age and not has("relative", text[: age.start()] + text[age.end() :][:9]) and age.start() < 50:
        before, rest = text[: age.start()], text[age.end() :]
        verb = compiled("(?:who )?(?:<arrives>|<present verb>|<reporting>|<past verb>)|with|who").search(rest)
        described, rest = (rest[: verb.start()], rest[verb.start() :]) if verb else (rest, "")
        job = compiled("(?:retired )?(?:[a-z]+ )?<occupation>").search(cue("person").sub(",", described))
        rest = compiled("^with (?:an? )?(?=\\d)").sub("has a ", rest)
        rest = compiled("^who ").sub("", compiled("^with").sub("has", rest))
        rest = compiled("(?<!^)(?<!was)(?<!^is)(?<!been),? (?:who )?(?=(?:<arrives>|complains)\\b)").sub(
            "; the patient ", rest, count=1
        )
        clauses = (f"the patient is a {job[0]}" if job else "", f"the patient {rest}" if rest else "")
        text = "; ".join(filter(None, clauses)) if not has("for a length", before) else text
    escort = "(?:by|with) (?:his|her|the|an?) <witness>"
    reason = "with|for|because of|due to|complaining of|reporting|after(?= an?\\b)"
    visit = f"<arrives>(?: <place of care>| {escort}| today)*"
    arrival = f"{visit},? (?:{reason})(?: (?:an? |the )?(?:evaluation|assessment) of)?"
    text = compiled(f"(?:(?<=patient )|(?<=he )|(?<=^)|(?<=child )|(?<=infant )|(?<=newborn )){arrival}").sub(
        "complains of", text
    )
    return compiled(f"<arrives>(?: <place of care>| {escort})+,? (?:because|as|after)").sub("reports that", text)


def conjugated(text: str) -> str:
    """With "I smokes" as "I smoke", and "I is" as "I am"."""
    irregular = read_words("lay.yaml")["first person"]

    def agreeing(found: re.Match[str]) -> str:
        verb = found["verb"].lower()
        return f"{found['before']}{irregular.get(verb) or _without_s(verb)}"

    verb = "(?!was\\b|always\\b|sometimes\\b)(?P<verb>is|[a-z]+[^\\Ws]s)"
    text = compiled(f"(?P<before>(?-i:I) (?:<adverb> |always |\\w+ly )*){verb}").sub(agreeing, text)
    her = compiled("(?-i:I)").search(text)
    if her is None or (her.start() and not compiled("(?:<reporting>|that),? $").search(text[: her.start()])):
        return text
    own, *other = compiled("(<another subject>.*)").split(text[her.start() :], maxsplit=1)
    joined = compiled("(?P<before>(?:and|or|but|yet|,) (?:<adverb> )*)(?P<verb><present verb>)")
    other = [compiled("(?P<before>, but (?:<adverb> )*)(?P<verb>has|does)").sub(agreeing, each) for each in other]
    return "".join((text[: her.start()], joined.sub(agreeing, own), *other))


def _without_s(verb: str) -> str:
    return verb[:-2] if verb.endswith(("ches", "shes", "sses", "xes")) and verb != "aches" else verb.removesuffix("s")


def weeks_pregnant(text: str) -> str:
    return "" if compiled("born|birth|deliver\\w+|<newborn>").search(text) else _weeks(text)


def _weeks(text: str) -> str:
    return first("weeks pregnant", rewritten("shorthand", text))
