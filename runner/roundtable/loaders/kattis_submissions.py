"""What each example submission of a Kattis package is held to."""

import re
from collections.abc import Iterator
from pathlib import Path

from roundtable.model.problem import Expectation
from roundtable.model.verdict import Verdict
from roundtable.support.files import children
from roundtable.support.schema import Fields

# The format has no verdicts for memory and output: one is a crash, the other wrong or a crash.
_VERDICTS = {
    "AC": {Verdict.AC},
    "WA": {Verdict.WA, Verdict.OLE},
    "TLE": {Verdict.TLE},
    "RTE": {Verdict.RE, Verdict.MLE, Verdict.OLE},
}
_ANY = list(_VERDICTS)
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


_GROUP_KEYS = ("permitted", "required", "score", "message", "use_for_time_limit")
_KEYS = (*_GROUP_KEYS, "language", "entrypoint", "authors", "model_solution")


def _glob_pattern(glob: str) -> str:
    """A regular expression for a path that the glob matches, or that lies below one."""
    depth = 0
    parts = []
    for letter in glob.rstrip("/"):
        special = {"*": "[^/]*", "{": "(?:"} | ({",": "|", "}": ")"} if depth else {})
        parts.append(special.get(letter, re.escape(letter)))
        depth += (letter == "{") - (letter == "}" and depth > 0)
    return "".join(parts) + ")" * depth + "(?:/.*)?"


def _verdicts(rule: Fields, key: str) -> frozenset[Verdict]:
    names = rule.texts(key) or _ANY
    if not set(names) <= set(_ANY):
        rule.fail(f"{key} may hold only {', '.join(_ANY)}")
    return frozenset(verdict for name in names for verdict in _VERDICTS[name])


def _expectation(name: str, path: Path, rule: Fields, cases: str, legacy: bool) -> Expectation:
    if "entrypoint" in rule:
        rule.fail("not supported: entrypoint")
    bounds = [
        Fields({"score": text}, rule.where).number("score", 0) for text in rule.texts("score")
    ]
    permitted, required = _verdicts(rule, "permitted"), _verdicts(rule, "required")
    use = rule.text("use_for_time_limit", "true").lower()
    permitted -= {Verdict.TLE} if use == "lower" else set()
    fast = permitted == {Verdict.AC} if legacy else Verdict.TLE not in permitted
    return Expectation(
        name,
        path,
        frozenset({Verdict.TLE}) if use == "upper" else required,
        permitted,
        cases,
        (bounds[0], bounds[-1]) if bounds else None,
        rule.text("message"),
        rule.text("language"),
        partial=name.startswith("partially_accepted/"),
        bounds_time=fast and use != "false",
    )


def _expectations(name: str, path: Path, rules: Fields, legacy: bool) -> Iterator[Expectation]:
    for glob in rules.values:
        if re.fullmatch(_glob_pattern(glob), name):
            rule = rules.section(glob)
            yield _expectation(name, path, rule, "", legacy)
            for key in rule.values:
                if key not in _KEYS:
                    if not isinstance(rule.values[key], dict):
                        rule.only(_KEYS)
                    yield _expectation(
                        name, path, rule.section(key).only(_GROUP_KEYS), _glob_pattern(key), legacy
                    )


def read_submissions(folder: Path, legacy: bool) -> tuple[Expectation, ...]:
    """A submission may have several expectations. One that no rule covers has an empty one."""
    file = folder / "submissions.yaml"
    own = Fields.load(file) if file.is_file() and not legacy else Fields({}, str(file))
    defaults = _LEGACY if legacy else _CURRENT
    merged = {
        key: {**defaults.get(key, {}), **own.section(key).values}
        for key in (*defaults, *own.values)
    }
    rules = Fields(merged, own.where)
    found: list[Expectation] = []
    for path in (path for kind in children(folder) for path in children(kind)):
        name = f"{path.parent.name}/{path.name}"
        stated = list(_expectations(name, path, rules, legacy))
        found += stated or [Expectation(name, path, frozenset())]
    return tuple(found)
