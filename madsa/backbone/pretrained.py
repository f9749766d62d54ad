"""The one way that a model is loaded through `transformers`. A running chat never imports this."""

from pathlib import Path
from typing import Any

import transformers


def load_pretrained(architecture: Any, folder: Path | str, **options: Any) -> Any:
    """Quietly, and with torch's own kernels: on a GPU, `transformers` would fetch others from the hub and run them."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return architecture.from_pretrained(folder, use_kernels=False, **options)
