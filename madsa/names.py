"""Names that the command's parser needs before anything heavy is imported."""

# In the order that they are trained.
MODELS = tuple("profiles generator speaker reader calibration scorer psygat causes matcher verifier".split())
# Each paper's other models, with the module of `madsa.baselines`, and of the recipes, that holds it.
BASELINES = {
    "mignn": "mignn",
    "omega-gcn": "omega_gcn",
    "longformer": "longformer",
    "forest": "classical",
    "xgboost": "classical",
    "svm": "classical",
}
# Each with its module of `madsa.experiments`.
PAPERS = {
    "madsa": "madsa_paper",
    "psygat": "psygat",
    "mignn": "mignn",
    "interviewer-effects": "interviewer_effects",
    "classical-ml": "classical_ml",
}
# What a researcher can replace in a simulated conversation.
PARTS = ("policy", "speaker", "reader", "person")
SPLITS = ("train", "dev", "test")
# Synthesis: each method with its balance, the rules of `induce` with the default first, and the share of monologues.
DEFAULT_BALANCE = {"personas": "0.5", "induce": "population"}
RULES = ("blind", "full", "paper")
MONOLOGUES = 0.2
# Evaluation: the values of a report that can be taken as predictions, with the default first.
FIELDS = ("score", "estimate", "signal")
