"""Names that the command's parser needs before anything heavy is imported."""

# In the order that they are trained.
MODELS = ("profiles", "generator", "speaker", "reader", "calibration", "scorer", "psygat", "causes")
# What a researcher can replace in a simulated conversation.
PARTS = ("policy", "speaker", "reader", "person")
