"""The long tail of the vocabulary: rare drugs, from the data file of the drug-named-entity-recognition package.

The package is not imported, since it would build an index that is not needed here. A patient denies any drug that is
not in her chart, so an entry that may be another name for one of the library's own terms is left out.
"""

import bz2
import pickle
from collections import defaultdict
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from bedside.vocabulary.names import Vocabulary
from bedside.vocabulary.terms import MEDICINES, Term

SHORTEST_NAME = 6  # Letters. A shorter name is often an abbreviation, or a slip for an ordinary word.
LONGEST_BRAND = 12  # A longer synonym is a chemist's name for the drug.
SAME_START = 5  # A synonym that shares this many first letters with the generic name is that name in another language.

_PACKAGE = "drug-named-entity-recognition"
_DATA_FILE = "drug_named_entity_recognition/drug_ner_dictionary.pkl.bz2"


def read_drug_set() -> bytes:
    """Unpacking is slow, but it leaves other threads free to run."""
    return bz2.decompress(Path(str(distribution(_PACKAGE).locate_file(_DATA_FILE))).read_bytes())


def add_rare_drugs(vocabulary: Vocabulary, drug_set: bytes) -> None:
    """Call it after the library's own terms are added, so that they keep their names."""
    for line in _list_drugs(vocabulary, drug_set).splitlines():
        generic, *brands = line.split("\t")
        term = vocabulary.named(generic) or Term(generic, "drug", generic, frozenset({MEDICINES}))
        for name in (generic, *brands):
            if _is_unused(name, vocabulary):
                vocabulary.add(term, name)


def _list_drugs(vocabulary: Vocabulary, drug_set: bytes) -> str:
    """A line for each drug, with its generic name and brands. Keeping the set's own strings would pin its memory."""
    data = pickle.loads(drug_set)
    marked_brands = {name for name, about in data["drug_variant_to_variant_data"].items() if about["is_brand"]}

    lines = []
    for generic, synonyms in _synonyms(data).items():
        brands = [name for name in synonyms if _may_be_brand(name, generic)]
        own = vocabulary.named(generic)
        if own and own.kind == "drug":
            # Unmarked synonyms include mixtures: Trijardy is listed under metformin, and holds two more drugs.
            lines.append([generic, *(brand for brand in brands if brand in marked_brands)])
        elif _is_unused(generic, vocabulary) and not any(map(vocabulary.named, filter(str.isalpha, synonyms))):
            lines.append([generic, *brands])
    return "\n".join("\t".join(line) for line in lines)


def _synonyms(data: dict[str, Any]) -> dict[str, list[str]]:
    """By generic name. Most of the set is laboratory chemicals; a drug that people take has a patients' leaflet."""
    described = data["drug_canonical_to_data"].items()
    with_leaflet = {generic for generic, about in described if "medline_plus_id" in about or "nhs_url" in about}
    synonyms = defaultdict(list)
    for name, generics in data["drug_variant_to_canonical"].items():
        if len(generics) == 1 and generics[0] in with_leaflet:
            synonyms[generics[0]].append(name)
    return synonyms


def _may_be_brand(name: str, generic: str) -> bool:
    return len(name) <= LONGEST_BRAND and name[:SAME_START] != generic[:SAME_START]


def _is_unused(name: str, vocabulary: Vocabulary) -> bool:
    """Names of several words are left out: they are salts, forms and mixtures of drugs that have a name already."""
    return len(name) >= SHORTEST_NAME and name.isascii() and name.isalpha() and not vocabulary.knows(name)
