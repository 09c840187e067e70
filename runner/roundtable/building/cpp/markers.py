"""The comments that set pasted templates and a driver apart from a solution's own code."""

import re

_DRIVER = r"(?ms)^[ \t]*// BEGIN DRIVER[ \t]*\n(.*?)^[ \t]*// END DRIVER[ \t]*$\n?"
_TEMPLATE = r"(?ms)^// BEGIN TEMPLATE (\S+)[ \t]*\n.*?^// END TEMPLATE[ \t]*$\n?"


def driver_of(text: str) -> str:
    found = re.search(_DRIVER, text)
    return found[1] if found else ""


def without_driver(text: str) -> str:
    return re.sub(_DRIVER, "", text).rstrip() + "\n"


def mark_template(name: str, pasted: str) -> str:
    return f"// BEGIN TEMPLATE {name}\n{pasted}// END TEMPLATE\n"


def pasted_templates(text: str) -> list[str]:
    return re.findall(_TEMPLATE, text)


def unpaste_templates(text: str) -> str:
    return re.sub(_TEMPLATE, lambda found: f'#include "{found[1]}"\n', text)
