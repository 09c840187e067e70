"""The cases and the scoring tree in a Kattis package's data folder."""

import math
from collections.abc import Sequence
from pathlib import Path

from roundtable.errors import JudgeError
from roundtable.files import is_junk
from roundtable.model import FULL_SCORE, Case, Comparison, Group
from roundtable.schema import Fields
from roundtable.scoring import COMBINE

_LEGACY_KEYS = (
    *("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"),
    *("input_validator_flags", "output_validator_flags"),
)
_INHERITED = (
    *("args", "input_validator_args", "output_validator_args", "static_validator_args"),
    *("input_visualizer_args", "output_visualizer_args", "full_feedback"),
)
_CURRENT_KEYS = (*_INHERITED, "max_score", "score_aggregation", "require_pass")
_PASSES = {
    "worst_error": "all",
    "first_error": "all",
    "no_errors": "all",
    "always_accept": "always",
}
_DEEPEST = 20


def default_comparison(flags: Sequence[str], where: str) -> Comparison:
    """The flags of the default output validator."""
    rules = Comparison(ignore_case=True)
    words = iter(flags)
    for flag in words:
        if flag == "case_sensitive":
            rules = rules._replace(ignore_case=False)
        elif flag == "space_change_sensitive":
            rules = rules._replace(exact_space=True)
        elif flag in ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"):
            tolerance = (
                Fields({flag: next(words, None)}, where).require(flag).number(flag, 0, high=1e300)
            )
            if "relative" not in flag:
                rules = rules._replace(absolute=tolerance)
            if "absolute" not in flag:
                rules = rules._replace(relative=tolerance)
        else:
            raise JudgeError(f"{where}: the default output validator has no flag {flag}")
    return rules


def _words(fields: Fields, *keys: str) -> tuple[str, ...]:
    """Legacy flags are one string; newer arguments are a list."""
    for key in keys:
        if key in fields:
            return (
                fields.texts(key)
                if isinstance(fields.values[key], list)
                else tuple(fields.text(key).split())
            )
    return ()


def _validator_arguments(fields: Fields) -> tuple[tuple[str, tuple[str, ...]], ...]:
    key = "input_validator_args" if "input_validator_args" in fields else "input_validator_flags"
    if isinstance(fields.values.get(key), dict):
        by_name = fields.section(key)
        return (
            *((name, _words(by_name, name)) for name in by_name.values),
            ("", _words(fields, "args")),
        )
    return (("", _words(fields, key) + _words(fields, "args")),)


def _most(member: str | Group, case_points: float) -> float:
    return member.points if isinstance(member, Group) else case_points


def _case_names(members: Sequence[str | Group]) -> tuple[str, ...]:
    nested = (
        _case_names(member.members) if isinstance(member, Group) else (member,)
        for member in members
    )
    return tuple(name for names in nested for name in names)


def _legacy_group(name: str, members: Sequence[str | Group], fields: Fields) -> Group:
    if fields.choice("grading", ("default", "custom"), "default") == "custom":
        fields.fail("not supported: custom graders")
    flags = _words(fields, "grader_flags")
    rule = next((flag for flag in reversed(flags) if flag in ("sum", "avg", "min", "max")), "sum")
    passes = next((_PASSES[flag] for flag in reversed(flags) if flag in _PASSES), "all")
    if "accept_if_any_accepted" in flags and passes == "all":
        passes = "any"
    if "ignore_sample" in flags and not name:
        rule, passes = "last", passes if passes == "always" else "last"
    accept, reject = (
        fields.number("accept_score", 1, low=-1e9),
        fields.number("reject_score", 0, low=-1e9),
    )
    stated = Fields({"range": (_words(fields, "range") or ["inf"])[-1]}, fields.where)
    points = stated.number("range", 0, -math.inf, math.inf)
    if math.isinf(points):
        points = COMBINE[rule]([_most(member, accept) for member in members])
    stop = fields.choice("on_reject", ("break", "continue"), "break") == "break"
    return Group(name, tuple(members), points, rule, accept, reject, stop, (), passes, capped=False)


def _current_group(name: str, members: Sequence[str | Group], fields: Fields) -> Group:
    if name in ("", "sample"):
        points = _most(members[-1], 0) if not name else 0
        return Group(
            name,
            tuple(members),
            points,
            "all" if name else "last",
            passes="all" if name else "last",
        )
    top = name == "secret"
    unbounded = fields.text("max_score", "100" if top else "unbounded") == "unbounded"
    points = math.inf if unbounded else fields.number("max_score", FULL_SCORE)
    rule = fields.choice(
        "score_aggregation", ("pass-fail", "sum", "min"), "sum" if top else "pass-fail"
    )
    if rule == "pass-fail" and unbounded:
        fields.fail("a pass-fail group needs a max_score")
    case_points = points / len(members) if rule == "sum" else points
    rule = "all" if rule == "pass-fail" else rule
    return Group(
        name, tuple(members), points, rule, case_points, requires=fields.texts("require_pass")
    )


class _Reader:
    def __init__(
        self, data: Path, legacy: bool, scored: bool, flags: tuple[str, ...], by_default: bool
    ) -> None:
        self.data = data
        # The 2023-07 draft began with the legacy group files.
        self.legacy = legacy or any(
            key in Fields.load(path)
            for path in data.rglob("testdata.yaml")
            for key in _LEGACY_KEYS[:6]
        )
        self.scored = scored
        self.flags = flags
        self.by_default = by_default
        self.cases: list[Case] = []

    def settings(self, folder: Path, outer: Fields) -> tuple[Fields, bool]:
        """And whether the folder has a file of its own."""
        kept = {
            key: value for key, value in outer.values.items() if self.legacy or key in _INHERITED
        }
        for path in (folder / "test_group.yaml", folder / "testdata.yaml"):
            if path.is_file():
                own = Fields.load(path)
                for key in ("static_validation_score", "scoring"):
                    if key in own:
                        own.fail(f"not supported: {key}")
                own.only(
                    (*_LEGACY_KEYS, *_INHERITED)
                    if self.legacy
                    else (*_CURRENT_KEYS, *_LEGACY_KEYS[6:])
                )
                return Fields(kept | dict(own.values), own.where), True
        return Fields(kept, outer.where), False

    def case(self, path: Path, fields: Fields) -> str:
        answer = path.with_suffix(".ans")
        for file in (path, answer):
            if not file.is_file():
                raise JudgeError(f"{file}: missing")
            if file.is_symlink() and not file.resolve().is_relative_to(self.data.parent.resolve()):
                raise JudgeError(f"{file}: a link that leaves the package")
        if path.with_suffix(".files").is_dir():
            raise JudgeError(
                f"{path.with_suffix('.files')}: not supported: input through .files folders"
            )
        if not self.legacy and path.with_suffix(".yaml").is_file():
            own = Fields.load(path.with_suffix(".yaml")).only((*_INHERITED, "hint", "description"))
            fields = Fields({**fields.values, **own.values}, own.where)
        name = str(path.relative_to(self.data).with_suffix(""))
        flags = self.flags + _words(fields, "output_validator_args", "output_validator_flags")
        comparison = default_comparison(flags, fields.where) if self.by_default else Comparison()
        case = Case(
            name, path, answer, name.startswith("sample/"), comparison, checker_arguments=flags
        )
        self.cases.append(
            case._replace(
                arguments=_words(fields, "args"), validator_arguments=_validator_arguments(fields)
            )
        )
        return name

    def members(self, folder: Path, outer: Fields) -> list[str | Group]:
        """The folder as one group, or its contents if it is no group."""
        parts = folder.relative_to(self.data).parts
        if len(parts) > _DEEPEST:
            raise JudgeError(f"{self.data}: folders nest more than {_DEEPEST} deep")
        fields, has_file = self.settings(folder, outer)
        members: list[str | Group] = []
        for path in sorted(folder.iterdir(), key=lambda path: path.name.removesuffix(".in")):
            if is_junk(path.name) or (not parts and path.name not in ("sample", "secret")):
                continue
            if path.is_dir() and path.suffix != ".files":
                members += self.members(path, fields)
            elif path.suffix == ".in":
                members.append(self.case(path, fields))
        is_group = self.legacy or len(parts) < 2 or (len(parts) == 2 and has_file)
        if not (members and self.scored and is_group):
            return members
        return [
            (_legacy_group if self.legacy else _current_group)("/".join(parts), members, fields)
        ]


def read_data(
    data: Path, legacy: bool, scored: bool, flags: tuple[str, ...], by_default: bool
) -> tuple[tuple[Case, ...], Group]:
    """`by_default`: no output validator of its own, so the flags are the default one's."""
    reader = _Reader(data, legacy, scored, flags, by_default)
    members = (
        reader.members(data, Fields({}, str(data.parent / "problem.yaml"))) if data.is_dir() else []
    )
    if not reader.cases:
        raise JudgeError(f"{data}: no test cases in sample/ or secret/")
    root = (
        members[0]
        if scored and isinstance(members[0], Group)
        else Group("", _case_names(members), FULL_SCORE)
    )
    return tuple(reader.cases), root
