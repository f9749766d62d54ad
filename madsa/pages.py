"""Self-contained HTML pages, from `templates/`. Every value is escaped, and a page can load and run nothing."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from madsa import phq8

_TEMPLATES = Environment(
    loader=PackageLoader("madsa"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.policies["json.dumps_kwargs"] = {}  # Jinja would sort the keys.


def render(template: str, **values: Any) -> str:
    page = _TEMPLATES.get_template(f"{template}.html").render(phq8=phq8, **values)
    return page.encode(errors="replace").decode()  # A cut-off emoji leaves half of a surrogate pair.
