"""DepressionMIGNN: severity from the audio, video and text of each utterance, through a graph over time."""

from madsa.baselines.mignn.model import Mignn as load

__all__ = ["load"]
