"""What each example submission of a Kattis package is held to."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from roundtable.model.problem import Expectation
from roundtable.model.verdict import Verdict
from roundtable.support.files import children
from roundtable.support.schema import Document, Keys, Number, Text

# The format has no verdicts for memory and output: one is a crash, the other wrong or a crash.
_VERDICTS = {
    "AC": {Verdict.AC},
    "WA": {Verdict.WA, Verdict.OLE},
    "TLE": {Verdict.TLE},
    "RTE": {Verdict.RE, Verdict.MLE, Verdict.OLE},
}
_Verdicts = tuple[Literal["AC", "WA", "TLE", "RTE"], ...]
_CURRENT = {
    "accepted": {"permitted": ["AC"]},
    "rejected": {"required": ["WA", "TLE", "RTE"]},
    "wrong_answer": {"permitted": ["AC", "WA"], "required": ["WA"]},
    "time_limit_exceeded": {"permitted": ["AC", "TLE"], "required": ["TLE"]},
    "run_time_error": {"permitted": ["AC", "RTE"], "required": ["RTE"]},
    "brute_force": {"permitted": ["AC", "TLE", "RTE"], "required": ["TLE", "RTE"]},
    "partially_accepted": {},
}
_LEGACY = _CURRENT | {
    "time_limit_exceeded": {"permitted": ["AC", "WA", "TLE"], "required": ["TLE"]},
    "run_time_error": {"required": ["RTE"]},
}


class _GroupRule(Keys, frozen=True):
    permitted: _Verdicts = ()
    required: _Verdicts = ()
    score: tuple[Number, ...] = ()  # one value, or the least and the most
    message: Text = ""
    use_for_time_limit: Text = "true"


class _Rule(_GroupRule, frozen=True):
    """Any further key whose value is a mapping names some cases, and holds a rule for them."""

    language: Text = ""
    entrypoint: Text = ""
    authors: Any = None
    model_solution: Any = None


def _glob_pattern(glob: str) -> str:
    """A regular expression for a path that the glob matches, or that lies below one."""
    depth = 0
    parts = []
    for letter in glob.rstrip("/"):
        special = {"*": "[^/]*", "{": "(?:"} | ({",": "|", "}": ")"} if depth else {})
        parts.append(special.get(letter, re.escape(letter)))
        depth += (letter == "{") - (letter == "}" and depth > 0)
    return "".join(parts) + ")" * depth + "(?:/.*)?"


def _verdicts(names: _Verdicts) -> frozenset[Verdict]:
    return frozenset(verdict for name in names or _VERDICTS for verdict in _VERDICTS[name])


def _expectation(name: str, path: Path, rule: _GroupRule, cases: str, legacy: bool) -> Expectation:
    permitted, required = _verdicts(rule.permitted), _verdicts(rule.required)
    use = rule.use_for_time_limit.lower()
    permitted -= {Verdict.TLE} if use == "lower" else set()
    fast = permitted == {Verdict.AC} if legacy else Verdict.TLE not in permitted
    return Expectation(
        name,
        path,
        frozenset({Verdict.TLE}) if use == "upper" else required,
        permitted,
        cases,
        (rule.score[0], rule.score[-1]) if rule.score else None,
        rule.message,
        rule.language if isinstance(rule, _Rule) else "",
        rule.entrypoint if isinstance(rule, _Rule) else "",
        partial=name.startswith("partially_accepted/"),
        bounds_time=fast and use != "false",
    )


def _expectations(name: str, path: Path, rules: Document, legacy: bool) -> Iterator[Expectation]:
    for glob in rules.values:
        if re.fullmatch(_glob_pattern(glob), name):
            written = rules.section(glob)
            groups = [
                key
                for key, value in written.values.items()
                if isinstance(value, dict) and key not in _Rule.__struct_fields__
            ]
            own = {key: value for key, value in written.values.items() if key not in groups}
            rule = Document(own, written.where).read(_Rule)
            yield _expectation(name, path, rule, "", legacy)
            for key in groups:
                inner = written.section(key).read(_GroupRule)
                yield _expectation(name, path, inner, _glob_pattern(key), legacy)


def read_submissions(folder: Path, legacy: bool) -> tuple[Expectation, ...]:
    """A submission may have several expectations. One that no rule covers has an empty one."""
    file = folder / "submissions.yaml"
    own = Document.load(file) if file.is_file() and not legacy else Document({}, str(file))
    defaults = _LEGACY if legacy else _CURRENT
    merged = {
        key: {**defaults.get(key, {}), **own.section(key).values}
        for key in (*defaults, *own.values)
    }
    rules = Document(merged, own.where)
    found: list[Expectation] = []
    for path in (path for kind in children(folder) for path in children(kind)):
        name = f"{path.parent.name}/{path.name}"
        stated = list(_expectations(name, path, rules, legacy))
        found += stated or [Expectation(name, path, frozenset())]
    return tuple(found)
