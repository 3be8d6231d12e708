"""The last touches to a patient's sentences, and the same sentences from a parent who speaks for a child."""

import re

from bedside.drafting.cues import compiled, rewritten
from bedside.drafting.person import Person
from bedside.english.data import read_words
from bedside.english.speech import capitalized, spoken_sentences
from bedside.english.tokens import stem


def in_voice(text: str, person: Person) -> str:
    sentences = (rewritten("speech", sentence) for sentence in spoken_sentences(text))
    return " ".join(capitalized(_about_the_child(each, person) if person.informant else each) for each in sentences)


def _about_the_child(sentence: str, person: Person) -> str:
    words = read_words("lay.yaml")
    if compiled(words["the parent's own"]).match(sentence):
        return sentence
    he, his, him = words["pronouns"][person.sex or "male"]
    third = {own: other for other, own in words["first person"].items()} | {"don't": "doesn't", "haven't": "hasn't"}

    def subject(found: re.Match[str]) -> str:
        verb = found["verb"]
        is_past = compiled("<past verb>|\\w+ed|\\w+'\\w+|<verb with no s>").fullmatch(verb) or stem(verb) != verb
        is_present = compiled("<present verb>").fullmatch(f"{verb}s") or not is_past
        return f"{he} {found['between']}{third.get(verb) or verb + 's' * bool(is_present)}"

    def joined(found: re.Match[str]) -> str:
        verb = found["verb"]
        is_present = compiled("<present verb>").fullmatch(f"{verb}s")
        return f"{found['joint']} {third.get(verb) or verb + 's' * bool(is_present)}"

    if compiled("(?-i:I)(?! don't)").match(sentence):
        sentence = compiled("(?P<joint>and|but|,) (?P<verb>[\\w']+)(?= )").sub(joined, sentence)

    parent = f"my {person.informant}"
    sentence = compiled(f"{parent}'s").sub("\0's", compiled(f"^{parent}(?!')").sub("\0", sentence))
    sentence = compiled("(?-i:I)'(?:ve|m)(?! told| not sure)").sub(f"{he}'s", sentence)
    sentence = compiled("(?-i:I) (?!don't know)(?P<between>(?:<adverb> )*)(?P<verb>[\\w']+)").sub(subject, sentence)
    sentence = compiled("me").sub(him, compiled("my").sub(his, compiled("myself").sub(f"{him}self", sentence)))
    return rewritten(
        "speech", sentence.replace("\0's", "my").replace("\0 has", "I have").replace("\0 is", "I am").replace("\0", "I")
    )
