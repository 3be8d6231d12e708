"""The maximum-entropy baseline of section 4.3 of Stiff et al. (2022)."""

import warnings
from collections.abc import Sequence

import snowballstemmer
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

from bedside.corpus import Example
from bedside.text import normalize, words
from bedside_lab.training.lessons import Course


def maxent_labels(course: Course, test: Sequence[Example], seed: int) -> list[str]:
    stemmer = snowballstemmer.stemmer("english")
    grams = make_union(
        CountVectorizer(tokenizer=words, token_pattern=None, ngram_range=(1, 3), dtype="float32"),
        CountVectorizer(
            tokenizer=lambda text: stemmer.stemWords(words(text)),
            token_pattern=None,
            ngram_range=(1, 3),
            dtype="float32",
        ),
        CountVectorizer(analyzer="char", ngram_range=(1, 6), dtype="float32"),
    )
    model = make_pipeline(grams, LogisticRegression(solver="sag", max_iter=100, tol=0.01, random_state=seed))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # The paper stops at 100 epochs too.
        warnings.filterwarnings("ignore", "The number of unique classes")
        model.fit([lesson.text for lesson in course.lessons], [lesson.key for lesson in course.lessons])
    return [str(label) for label in model.predict([normalize(row.question) for row in test])]
