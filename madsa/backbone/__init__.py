"""T5 and the sentence encoder: loading, adapters, the checkpoint format and the fast runtimes."""

import os

# ONNX Runtime reads this when it is imported. Otherwise it makes a device id, and reports its own start to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
