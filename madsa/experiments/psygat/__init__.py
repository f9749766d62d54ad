"""PsyGAT (arXiv 2604.24126): detection with its ablations, training mixes, the augmentation sweep, and causes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from madsa.corpora.reading import read_corpus
from madsa.corpora.splits import Splits, SplitSettings, class_of, group_of, labelled, sample
from madsa.data_synth.cases.personas import load_cast
from madsa.dialogue import Dialogue
from madsa.experiments.interviews import interviews
from madsa.experiments.psygat import figures, published
from madsa.experiments.psygat.causes import explain
from madsa.experiments.psygat.detection import PRODUCT, TQ, TQP, Detection, Outcome, T
from madsa.experiments.psygat.language_model import LanguageModel
from madsa.experiments.psygat.tables import Tables, counterpart
from madsa.experiments.report import Finding, Plot, Results, Table
from madsa.experiments.study import Study
from madsa.training.recipes import causes, psygat
from madsa.training.recipes.baselines import omega_gcn

_MODERATE = 0.4  # The paper's best share.


@dataclass(frozen=True)
class Settings(SplitSettings):
    max_dialogues: PositiveInt | None = 400
    max_words: PositiveInt | None = 300_000
    class_from: Literal["total", "binary"] = "binary"
    report_on: Literal["test", "dev"] = "dev"
    # On a few dozen dialogues the validation score is so noisy that early stopping ends some members unfitted.
    model: psygat.Fitting = psygat.Fitting(epochs=20, learning_rate=1e-3, patience=None, members=3, batch_size=32)
    runs: PositiveInt = 3  # Of each ensemble that a finding rests on.
    own_peus: bool = False
    added: NonNegativeInt = 450  # Synthetic interviews to train on. 0 adds none.
    added_from: str | None = None  # A labelled dialogue file to take them from, in place of synthesis.
    shares: tuple[Annotated[float, Field(gt=0, lt=1)], ...] = (0.1, 0.25, 0.4, 0.55, 0.7)
    explained: PositiveInt = 40  # Dialogues in Figure 3.
    omega: omega_gcn.Settings = omega_gcn.Settings()
    ranker: causes.Fitting = causes.Fitting(members=3, two_sided=True)
    cause_dialogues: PositiveInt = 200


def run(study: Study, settings: Settings) -> Results:
    corpora = [corpus.spoken() for corpus in study.corpora]
    lab, tables = Detection(study, settings.model, settings.explained, settings.own_peus, corpora), Tables(corpora)
    llm = LanguageModel(study, study.llm) if study.llm else None
    others, note = {"Always the majority class": lab.majority()}, ""
    if llm:  # First, so that an endpoint which fails does so at once.
        others[llm.name], note = _prompted(llm, corpora)
    added = added_interviews(study, settings, lab.data)
    others["Logistic regression on the mean embedding, T"] = lab.mean_embedding(added)
    ours = {
        "T": lab.psygat(T, lab.data, added, settings.runs),
        "T + Q": lab.psygat(TQ, lab.data, added, settings.runs, explain=True),
        "T + Q + P": lab.psygat(TQP, lab.data, added, settings.runs, explain=True),
        "T + P + the reader's probabilities (the chat's inputs)": lab.psygat(PRODUCT, lab.data, added),
    }
    full, alone, omega = ours["T + Q + P"], lab.psygat(TQP, lab.data, [], settings.runs), lab.omega_gcn(settings.omega)
    findings = [
        tables.finding("The interviewer's questions help", "T + Q less T", ours["T + Q"], ours["T"]),
        tables.finding("The persona helps", "T + Q + P less T + Q", full, ours["T + Q"]),
        tables.finding("PsyGAT beats other graph models", "less omega-GCN's", full, omega),
    ]
    if llm:
        findings.append(tables.finding("PsyGAT beats a prompted LLM", f"less {llm.name}'s", full, others[llm.name]))
    sections: list[Table | Plot] = [tables.detection(at, others, ours, note) for at in range(len(corpora))]
    sections += [tables.graph_models(at, omega, alone, full) for at in range(len(corpora))]
    cause_tables, cause_findings = explain(study, settings.ranker, settings.cause_dialogues, llm)
    sections += cause_tables
    sections.append(figures.attributions({"Without persona": ours["T + Q"], "With persona": full}, corpora[0].name))
    if added or corpora[1:]:
        sections += _mixes(lab, tables, added)
    if added:
        swept, finding = _sweep(lab, tables, added, settings)
        sections += swept
        findings += [tables.finding("Added interviews help", "with less without them", full, alone), finding]
    title = "PsyGAT: psychologically grounded graph modelling"
    return Results(title, sections, findings + cause_findings, _notes(settings, len(added)))


def _prompted(llm: LanguageModel, corpora: Sequence[Splits]) -> tuple[Outcome, str]:
    answers = [llm.detect(number, corpus.test) for number, corpus in enumerate(corpora)]
    unclear = sum(each.count(None) for each in answers)
    note = f"{llm.name} reads T + Q. Replies that were neither yes nor no, and count as control: {unclear}."
    return Outcome([[answer or 0 for answer in each] for each in answers]), note


def added_interviews(study: Study, settings: Settings, data: Splits) -> list[Dialogue]:
    """No persona that is held out is added. Nor are PHQ-8 interviews, to data whose classes mean something else."""
    if not settings.added:
        return []
    held_out = {group_of(dialogue) for dialogue in data.valid + data.test}
    if settings.added_from:
        made = labelled(settings.added_from, read_corpus([Path(settings.added_from)]), settings.class_from, Counter())
    elif all(dialogue.labels["total"] is not None for dialogue in data.train):
        cast = load_cast(split="train")
        free = {name: persona for name, persona in cast.personas.items() if f"/{name}" not in held_out}
        made = iter(interviews(study, settings.added, replace(cast, personas=free)) if free else [])
    else:
        return []
    return sample(
        (each for each in made if each.user_turns and group_of(each) not in held_out), settings.added, study.seed
    )


def _mixes(lab: Detection, tables: Tables, added: Sequence[Dialogue]) -> list[Table | Plot]:
    def is_enough(corpus: Splits) -> bool:
        return all(len(set(map(class_of, part))) == 2 for part in (corpus.train, corpus.valid))

    alone = [corpus for corpus in lab.corpora if lab.corpora[1:] and is_enough(corpus)]
    choices = [
        *((each, (counterpart(each),)) for each in alone),
        (lab.data, tuple(sorted(map(counterpart, lab.corpora)))),
    ]
    runs = {real.name: (lab.psygat(TQP, real, []), published.MIXES.get((key, False), {})) for real, key in choices}
    if added:
        runs["Added interviews only"] = lab.psygat(TQP, replace(lab.data, train=[]), added), published.MIXES[(), True]
        for real, key in choices:
            runs[f"{real.name} + added"] = lab.psygat(TQP, real, added), published.MIXES.get((key, True), {})
    note = "The paper adds one set of interviews for each corpus, in that corpus's tone. Here one set serves all."
    table = tables.across("figure-4", "Figure 4 as a table: macro-F1 in %, by what is trained on", runs, note)
    return [figures.mixes(table), table]


def _sweep(
    lab: Detection, tables: Tables, added: Sequence[Dialogue], settings: Settings
) -> tuple[list[Table | Plot], Finding]:
    real = len(lab.data.train)
    counts = sorted({0, *(min(len(added), round(real * share / (1 - share))) for share in settings.shares)})
    outcomes = {count / (real + count): lab.psygat(TQP, lab.data, added[:count]) for count in counts}
    runs = {
        f"{share:.0%} ({count:,} added)": (outcome, published.SHARES.get(round(share, 2), {}))
        for count, (share, outcome) in zip(counts, outcomes.items(), strict=True)
    }
    note = f"The {real:,} training dialogues of the data stay, and interviews are added to them."
    table = tables.across("figure-5", "Figure 5 as a table: macro-F1 in %, by the share that is added", runs, note)
    moderate, most = min(outcomes, key=lambda share: abs(share - _MODERATE)), max(outcomes)
    claim = "A moderate share of added interviews is better than a large one"
    finding = Finding(claim, None, f"The largest share that was run is {most:.0%}.")
    if most > moderate:
        count_of = dict(zip(outcomes, counts, strict=True))
        better, worse = (lab.psygat(TQP, lab.data, added[: count_of[each]], settings.runs) for each in (moderate, most))
        finding = tables.finding(claim, f"{moderate:.0%} less {most:.0%}", better, worse)
    return [figures.sweep(table, list(outcomes)), table], finding


def _notes(settings: Settings, added: int) -> list[str]:
    model, origin = settings.model, settings.added_from or "madsa's persona synthesis"
    return [
        f"Each PsyGAT is an ensemble of {model.members}, trained for at most {model.epochs} epochs. The paper's is "
        "of 5, for 50. A figure with an interval is of the first run, and allows only for the choice of test data.",
        "The epoch and the threshold are chosen on dialogues that are not reported on. The paper names no validation "
        "data but the dev split that it reports on.",
        f"Tables 1 and 2 train on all of the data and {added:,} added interviews from {origin}. The paper adds about "
        "1,000 for each corpus, written by an LLM."
        if added
        else "No interviews are added, so there is no Figure 5. Synthetic ones go only with PHQ-8 totals.",
        "The persona is a manner of talking that the model infers. The paper gives each session one of four personas "
        "that describe symptom severity, which can reveal the label.",
        "PEUs come from madsa's tagger, which is trained on model-labelled text"
        + (", where turns have none of their own." if settings.own_peus else "."),
        "The cause ranker reads single turns, and not PsyGAT's node states. A ranking loss is added to its focal loss.",
    ]
