"""Crisis lines and emergency numbers. Each is named with its country, which is often only a guess."""

from dataclasses import dataclass
from pathlib import Path

import yaml

_DATA = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
DIRECTORY: str = _DATA["directory"]


@dataclass(frozen=True)
class Country:
    name: str
    crisis: str
    emergency: str
    call: str
    text: str | None = None


COUNTRIES = {code: Country(**fields) for code, fields in _DATA["countries"].items()}


def help_phrases(code: str | None) -> dict[str, str]:
    """The script's `{crisis}` and `{emergency}` for a country."""
    country = COUNTRIES.get((code or "").upper().replace("UK", "GB"))
    crisis = f"{country.crisis} in {country.name}" if country else _DATA["anywhere"]["crisis"]
    emergency = f"{country.emergency} in {country.name}" if country else _DATA["anywhere"]["emergency"]
    return {
        "crisis": f"{crisis} (for anywhere else, see {DIRECTORY})",
        "emergency": f"your emergency number ({emergency})",
    }
