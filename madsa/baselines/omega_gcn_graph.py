"""omega-GCN's vocabulary and graph, as in its authors' released code. Words come first, then documents."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.feature_selection import SelectFromModel, SelectKBest
from sklearn.linear_model import LogisticRegression

Selection = Literal["all", "top", "auto"]
TOP_WORDS = 250
_WINDOW = 3
_DAMPING, _RANK_STEPS = 0.85, 100


def fit_vectoriser(texts: Sequence[str], classes: Sequence[int], selection: Selection) -> TfidfVectorizer:
    """Of every word, the best by ANOVA F, or those that weigh more than the mean in a logistic regression."""
    whole = TfidfVectorizer(stop_words="english")
    table, words = whole.fit_transform(texts), whole.get_feature_names_out()
    if selection == "top" and len(words) > TOP_WORDS:
        words = words[SelectKBest(k=TOP_WORDS).fit(table, classes).get_support()]
    elif selection == "auto":
        regression = LogisticRegression(C=np.inf, class_weight="balanced", max_iter=1000)
        words = words[SelectFromModel(regression).fit(table, classes).get_support()]
    return TfidfVectorizer(vocabulary=words.tolist()).fit(texts)


def adjacency(vectoriser: TfidfVectorizer, texts: Sequence[str], pagerank: bool, symmetric: bool) -> sparse.csr_array:
    """Positive PMI between words, and TF-IDF from documents to words. Only with `symmetric` does it also run back."""
    known, analyse = vectoriser.vocabulary_, vectoriser.build_analyzer()
    documents = [[known[word] for word in analyse(text) if word in known] for text in texts]
    words, tfidf = len(known), sparse.csr_array(vectoriser.transform(texts))
    back = tfidf if symmetric else sparse.csr_array(tfidf.shape)
    edges = sparse.block_array([[positive_pmi(documents, words), tfidf.T], [back, None]])
    edges += sparse.eye_array(edges.shape[0])
    scale = sparse.diags_array(edges.sum(1) ** -0.5)
    graph = sparse.csr_array(scale @ edges @ scale)
    if pagerank:
        graph.setdiag(_page_ranks(graph[:words, :words]))  # This is the omega: a weight on each word's own loop.
    return graph


def positive_pmi(documents: Sequence[Sequence[int]], words: int) -> sparse.coo_array:
    """[words, words], from sliding windows. A document shorter than a window is one."""
    windows = [
        set(document[start : start + _WINDOW])
        for document in documents
        for start in range(max(len(document) - _WINDOW + 1, bool(document)))
    ]
    starts, members = np.cumsum([0, *map(len, windows)]), [word for window in windows for word in window]
    within = sparse.csr_array((np.ones(len(members)), members, starts), (len(windows), words))
    together, alone = sparse.coo_array(within.T @ within), within.sum(0)
    rows, columns = together.coords
    pmi = np.log(together.data * len(windows) / (alone[rows] * alone[columns]))
    kept = (pmi > 0) & (rows != columns)
    return sparse.coo_array((pmi[kept], (rows[kept], columns[kept])), (words, words))


def _page_ranks(edges: sparse.csr_array) -> np.ndarray:
    """They average 1."""
    ranks, outgoing = np.ones(edges.shape[0]), edges.sum(0)
    for _ in range(_RANK_STEPS):
        ranks = _DAMPING * edges @ (ranks / outgoing) + 1 - _DAMPING
    return ranks
