"""From sources and candidates to paraphrases: the threshold, the filters, and maximal marginal relevance.

The method follows Liednikova et al. (2020). BERTScore uses the sentence encoder's last layer, with no IDF weights or
rescaling. The defaults of `Criteria` were compared on the library's model-written calibration interviews.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from bedside.text import words
from bedside_lab.mining.language import negates
from bedside_lab.mining.pool import Candidate
from bedside_lab.mining.terms import asks_otherwise
from bedside_lab.mining.vectors import Embedder
from bedside_lab.progress import track

_CHUNK = 1000  # Candidates compared with all sources at once, which bounds memory.
_SHORTLIST = 3  # Times `per_label`: the most candidates of a label that get a BERTScore.


@dataclass(frozen=True, slots=True)
class Source:
    """A known phrasing, in normalised text."""

    text: str
    label: str
    before: str = ""
    after: str = ""  # The turn that answers it. Without one there is no coherence to keep.
    wanted: bool = True  # If not, it is only a rival that takes candidates away from other labels.


@dataclass(frozen=True, slots=True)
class Criteria:
    threshold: float = 0.7  # The least cosine with the nearest source.
    per_label: int = 10
    margin: float = 0.05  # How much nearer a candidate must be to its label than to any other.
    context: float = 0.3  # The weight of the turn before, against 1 for the text.
    relevance: float = 0.6  # MMR's lambda.
    coherence: float = 0.1  # How much less than its source a candidate may fit the turn after.
    same_terms: bool = True  # A candidate must name what its source does, with the same polarity.


@dataclass(frozen=True, slots=True)
class Find:
    candidate: Candidate
    source: Source
    similarity: float


@dataclass(frozen=True)
class Harvest:
    finds: list[Find]
    dropped: Counter[str]  # Every other candidate, by the step that dropped it.


def mine(sources: Sequence[Source], candidates: Sequence[Candidate], embedder: Embedder, criteria: Criteria) -> Harvest:
    dropped: Counter[str] = Counter()
    known = {tuple(words(source.text)) for source in sources}
    fresh = [candidate for candidate in candidates if tuple(words(candidate.text)) not in known]
    dropped["already_known"] = len(candidates) - len(fresh)
    by_label: defaultdict[str, list[Find]] = defaultdict(list)
    taken = set()
    for find in sorted(_nearest(sources, fresh, embedder, criteria, dropped), key=lambda find: -find.similarity):
        wording = tuple(words(find.candidate.text)), find.source.before
        if negates(find.candidate.text, find.source.text):
            dropped["negates_source"] += 1
        elif criteria.same_terms and asks_otherwise(find.candidate.text, find.source.text, find.candidate.before):
            dropped["other_terms"] += 1
        elif wording in taken or len(by_label[find.source.label]) >= _SHORTLIST * criteria.per_label:
            dropped["redundant"] += 1
        else:
            taken.add(wording)
            by_label[find.source.label].append(find)
    finds = []
    for label in track(sorted(by_label), "Choosing", len(by_label)):
        coherent = _coherent(by_label[label], embedder, criteria.coherence)
        chosen = _diverse(coherent, embedder, criteria)
        dropped["incoherent"] += len(by_label[label]) - len(coherent)
        dropped["redundant"] += len(coherent) - len(chosen)
        finds += chosen
    return Harvest(finds, dropped)


def _nearest(
    sources: Sequence[Source],
    candidates: Sequence[Candidate],
    embedder: Embedder,
    criteria: Criteria,
    dropped: Counter[str],
) -> Iterator[Find]:
    """Each candidate that is near enough to a source, and clearly nearer to that label than to any other."""
    if not candidates:
        return
    alone = embedder.sentences([source.text for source in sources], "Encoding the known phrasings")
    # Context is worth encoding only for a candidate that it could lift over the threshold.
    hopeful: list[Candidate] = []
    for start in track(range(0, len(candidates), _CHUNK), "Encoding the pool", -(-len(candidates) // _CHUNK)):
        chunk = candidates[start : start + _CHUNK]
        cosines = (embedder.sentences([candidate.text for candidate in chunk]) @ alone.T).amax(dim=1).tolist()
        hopeful += [c for c, cosine in zip(chunk, cosines, strict=True) if cosine >= criteria.threshold - 0.15]
    dropped["below_threshold"] += len(candidates) - len(hopeful)
    embedder.sentences([candidate.before for candidate in hopeful], "Encoding the turns before")
    targets = _in_context(sources, embedder, criteria.context)
    numbers = {label: number for number, label in enumerate(dict.fromkeys(source.label for source in sources))}
    labels = torch.tensor([numbers[source.label] for source in sources])
    for start in range(0, len(hopeful), _CHUNK):
        chunk = hopeful[start : start + _CHUNK]
        table = _in_context(chunk, embedder, criteria.context) @ targets.T
        best, places = table.max(dim=1)
        rivals = table.masked_fill_(labels[places, None] == labels, -1).amax(dim=1)
        for candidate, cosine, place, rival in zip(chunk, best.tolist(), places.tolist(), rivals.tolist(), strict=True):
            if cosine < criteria.threshold:
                dropped["below_threshold"] += 1
            elif cosine - rival < criteria.margin or not sources[place].wanted:
                dropped["nearer_another_class"] += 1
            else:
                yield Find(candidate, sources[place], cosine)


def _in_context(turns: Sequence[Source] | Sequence[Candidate], embedder: Embedder, weight: float) -> Tensor:
    texts, befores = embedder.sentences([t.text for t in turns]), embedder.sentences([t.before for t in turns])
    return functional.normalize(texts + weight * befores, dim=1)


def _coherent(finds: Sequence[Find], embedder: Embedder, slack: float) -> list[Find]:
    """Those that, in their source's place, lead to the turn after about as well, by cosine and by BERTScore."""
    texts = [text for find in finds for text in (find.candidate.text, find.source.text, find.source.after) if text]
    embedder.tokens(texts)  # In one batch.

    def fit(text: str, after: str) -> tuple[float, float]:
        ours, theirs = embedder.sentences([text, after])
        return float(ours @ theirs), embedder.bertscore(text, after)[1]

    def keeps_fit(find: Find) -> bool:
        after = find.source.after
        scores = zip(fit(find.candidate.text, after), fit(find.source.text, after), strict=True)
        return all(new >= old - slack for new, old in scores)

    return [find for find in finds if not find.source.after or keeps_fit(find)]


def _diverse(finds: Sequence[Find], embedder: Embedder, criteria: Criteria) -> list[Find]:
    """Maximal marginal relevance, until no candidate adds more than it repeats."""
    recalls = torch.tensor([embedder.bertscore(find.candidate.text, find.source.text)[0] for find in finds])
    vectors = embedder.sentences([find.candidate.text for find in finds])
    repeats = torch.zeros(len(finds))
    chosen: list[Find] = []
    while len(chosen) < min(criteria.per_label, len(finds)):
        score, best = (criteria.relevance * recalls - (1 - criteria.relevance) * repeats).max(dim=0)
        if score < 0:
            break
        chosen.append(finds[int(best)])
        repeats = torch.maximum(repeats, vectors @ vectors[best])
        recalls[best] = -torch.inf
    return chosen
