"""The cases and groups in a Kattis package's data folder."""

from collections.abc import Sequence
from pathlib import Path

from roundtable.loaders.kattis_scoring import current_group, legacy_group
from roundtable.model.problem import FULL_SCORE, Case, Comparison, Group
from roundtable.support.errors import JudgeError
from roundtable.support.files import children
from roundtable.support.schema import Fields

_LEGACY_SCORING = ("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range")
_LEGACY_FLAGS = ("input_validator_flags", "output_validator_flags")
_INHERITED = (
    *("args", "input_validator_args", "output_validator_args", "static_validator_args"),
    *("input_visualizer_args", "output_visualizer_args", "full_feedback"),
)
_CURRENT_SCORING = ("max_score", "score_aggregation", "require_pass")
_DEEPEST = 20


def _default_comparison(flags: Sequence[str], where: str) -> Comparison:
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


def _flags_key(fields: Fields, side: str) -> str:
    current = f"{side}_validator_args"
    return current if current in fields else f"{side}_validator_flags"


def _validator_arguments(fields: Fields) -> tuple[tuple[str, tuple[str, ...]], ...]:
    key = _flags_key(fields, "input")
    if isinstance(fields.values.get(key), dict):
        by_name = fields.section(key)
        return (
            *((name, by_name.words(name)) for name in by_name.values),
            ("", fields.words("args")),
        )
    return (("", fields.words(key) + fields.words("args")),)


def _case_names(members: Sequence[str | Group]) -> tuple[str, ...]:
    nested = (
        _case_names(member.members) if isinstance(member, Group) else (member,)
        for member in members
    )
    return tuple(name for names in nested for name in names)


class _Reader:
    def __init__(
        self, data: Path, legacy: bool, scored: bool, flags: tuple[str, ...], by_default: bool
    ) -> None:
        self.data = data
        # The 2023-07 draft began with the legacy group files.
        self.legacy = legacy or any(
            key in Fields.load(path)
            for path in data.rglob("testdata.yaml")
            for key in _LEGACY_SCORING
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
                scoring = _LEGACY_SCORING if self.legacy else _CURRENT_SCORING
                own.only((*scoring, *_INHERITED, *_LEGACY_FLAGS))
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
        flags = self.flags + fields.words(_flags_key(fields, "output"))
        comparison = _default_comparison(flags, fields.where) if self.by_default else Comparison()
        case = Case(
            name, path, answer, name.startswith("sample/"), comparison, checker_arguments=flags
        )
        self.cases.append(
            case._replace(
                arguments=fields.words("args"), validator_arguments=_validator_arguments(fields)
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
        for path in sorted(children(folder), key=lambda path: path.name.removesuffix(".in")):
            if not parts and path.name not in ("sample", "secret"):
                continue
            if path.is_dir() and path.suffix != ".files":
                members += self.members(path, fields)
            elif path.suffix == ".in":
                members.append(self.case(path, fields))
        is_group = self.legacy or len(parts) < 2 or (len(parts) == 2 and has_file)
        if not (members and self.scored and is_group):
            return members
        return [(legacy_group if self.legacy else current_group)("/".join(parts), members, fields)]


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
