"""Every model of a screener, loaded from one folder of weights and checked against each other."""

from functools import cached_property
from pathlib import Path

from madsa.agent.gate import Gate
from madsa.agent.induction import Induction
from madsa.agent.interpreter import Interpreter
from madsa.agent.thresholds import Thresholds
from madsa.assessment.scorer import HierarchicalScorer
from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.hub import MINILM
from madsa.backbone.reader import Reader
from madsa.backbone.sentences import SentenceEncoder
from madsa.backbone.speaker import Speaker
from madsa.errors import ModelError
from madsa.graph.layers import installed_layers, load_weights
from madsa.graph.psygat import Ensemble

NAMES = ("speaker", "reader", "calibration", "scorer", "psygat")


class Models:
    def __init__(self, folder: Path) -> None:
        if not any((folder / name).is_dir() for name in NAMES):
            raise ModelError(f"{folder}: no madsa weights here; expected a folder written by `madsa train`")
        self._speaker = Checkpoint.find(folder, "speaker")
        reader = Checkpoint.find(folder, "reader")
        calibration = Checkpoint.find(folder, "calibration").require(reader=reader.digest)
        scorer = Checkpoint.find(folder, "scorer").require(reader=reader.digest)
        psygat = Checkpoint.find(folder, "psygat").require(reader=reader.digest, minilm=MINILM.commit)

        self.thresholds = Thresholds(**calibration.settings["thresholds"])
        self.reader = Reader(reader, self.thresholds.temperatures)
        self.sentences = SentenceEncoder()
        self.interpreter = Interpreter(self.reader, self.sentences, self.thresholds)
        self.induction = Induction(self.sentences)
        self.scorer = HierarchicalScorer().eval()
        self.scorer.load_state_dict(scorer.tensors())
        self.psygat = Ensemble(installed_layers(), psygat.settings["members"], len(psygat.settings["personas"])).eval()
        load_weights(self.psygat, psygat.tensors())
        self.signal_threshold: float = psygat.settings["threshold"]

    @cached_property
    def speaker(self) -> Speaker:
        """Loaded by the first chat, since scoring transcripts does not need it."""
        return Speaker(self._speaker)

    @cached_property
    def gate(self) -> Gate:
        return Gate(self.reader, self.speaker.vocabulary, self.thresholds.fault)
