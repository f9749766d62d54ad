"""Random forest, XGBoost and SVM on a few measures of how a person talks."""

from madsa.baselines.classical.model import Classical as load

__all__ = ["load"]
