"""When Consistency Becomes Bias: classifiers of the participant's words against those of the interviewer's."""

from dataclasses import replace

from madsa.corpora.splits import Splits
from madsa.experiments.interviewer_effects import keywords, tables
from madsa.experiments.interviewer_effects.runs import Settings, folds_of, run_models
from madsa.experiments.report import Excerpt, Finding, Plot, Results, Table
from madsa.experiments.study import Study

__all__ = ["Settings", "run"]

_DEPARTURES = (
    "The paper reports the best setup on the development split, as Table 1 does here. That flatters, so the findings "
    "rest on Table 2, whose dialogues chose nothing.",
    "omega-GCN's setups and learning rates are a grid, where its authors used Optuna.",
    "Each Longformer is trained once, with the settings below. The paper tried two sizes and gives no settings.",
    "A heatmap's time is counted in words, since not every corpus has a clock.",
)


def run(study: Study, settings: Settings) -> Results:
    sections: list[Table | Plot | Excerpt] = []
    findings: list[Finding] = []
    for number, corpus in enumerate(study.corpora, 1):
        folds = folds_of(_interviews(corpus.spoken()), study.seed)
        runs = run_models(study, settings, folds, number)
        evidence = keywords.Evidence(folds[0], runs, settings.keywords)
        sections += [*tables.scores(folds, runs, number), evidence.heatmaps(), evidence.table(number)]
        sections += evidence.excerpts()
        found = [tables.audited(folds[0], study.seed), *tables.findings(runs), evidence.finding()]
        findings += [replace(each, evidence=f"{corpus.name}: {each.evidence}") for each in found]
    return Results("Interviewer effects in semi-structured interviews", sections, findings, _DEPARTURES)


def _interviews(corpus: Splits) -> Splits:
    """ANDROIDS also has a reading task, which the paper leaves out."""
    train, valid, test = (
        [dialogue for dialogue in part if dialogue.extra.get("task") != "reading"]
        for part in (corpus.train, corpus.valid, corpus.test)
    )
    return replace(corpus, train=train, valid=valid, test=test)
