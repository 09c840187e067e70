"""The cases and groups in a Kattis package's data folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from roundtable.loaders.kattis_constants import with_constants
from roundtable.loaders.kattis_scoring import (
    CurrentScoring,
    LegacyScoring,
    current_group,
    legacy_group,
)
from roundtable.model.problem import FULL_SCORE, Case, Comparison, Group
from roundtable.support.errors import JudgeError
from roundtable.support.files import children
from roundtable.support.schema import Document, Words, convert, read_yaml_text, split

_DEEPEST = 20
_Tolerance = Annotated[float, Meta(ge=0, le=1e300)]


class _Inherited(Struct):
    """What a group hands down to its cases. Keys of type Any are allowed, and not used."""

    args: Words = ()
    input_validator_args: Words | dict[str, Words] | None = None
    output_validator_args: Words | None = None
    static_validator_args: Any = None
    input_visualizer_args: Any = None
    output_visualizer_args: Any = None
    full_feedback: Any = None


class _LegacyFlags(Struct):
    input_validator_flags: Words | dict[str, Words] = ()
    output_validator_flags: Words = ()


class _CaseNotes(Struct):
    hint: Any = None
    description: Any = None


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
            tolerance = convert(next(words, None), _Tolerance, f"{where}: {flag}")
            if "relative" not in flag:
                rules = rules._replace(absolute=tolerance)
            if "absolute" not in flag:
                rules = rules._replace(relative=tolerance)
        else:
            raise JudgeError(f"{where}: the default output validator has no flag {flag}")
    return rules


def _output_flags(stated: _Inherited, settings: Document) -> tuple[str, ...]:
    flags = stated.output_validator_args
    return split(settings.read(_LegacyFlags).output_validator_flags if flags is None else flags)


def _validator_arguments(
    stated: _Inherited, settings: Document
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    flags = stated.input_validator_args
    if flags is None:
        flags = settings.read(_LegacyFlags).input_validator_flags
    if isinstance(flags, dict):
        return (*((name, split(words)) for name, words in flags.items()), ("", split(stated.args)))
    return (("", split(flags) + split(stated.args)),)


def _case_names(members: Sequence[str | Group]) -> tuple[str, ...]:
    nested = (
        _case_names(member.members) if isinstance(member, Group) else (member,)
        for member in members
    )
    return tuple(name for names in nested for name in names)


class _Reader:
    def __init__(
        self,
        data: Path,
        legacy: bool,
        scored: bool,
        flags: tuple[str, ...],
        by_default: bool,
        constants: Mapping[str, str],
    ) -> None:
        self.data = data
        self.constants = constants
        # The 2023-07 draft began with the legacy group files.
        self.legacy = legacy or any(
            self.group_file(path).has(key)
            for path in data.rglob("testdata.yaml")
            for key in LegacyScoring.__struct_fields__
        )
        self.scored = scored
        self.flags = flags
        self.by_default = by_default
        self.cases: list[Case] = []

    def group_file(self, path: Path) -> Document:
        return Document.parse(with_constants(read_yaml_text(path), self.constants), path)

    def settings(self, folder: Path, outer: Document) -> tuple[Document, bool]:
        """And whether the folder has a file of its own."""
        kept = {
            key: value
            for key, value in outer.values.items()
            if self.legacy or key in _Inherited.__struct_fields__
        }
        for path in (folder / "test_group.yaml", folder / "testdata.yaml"):
            if path.is_file():
                own = self.group_file(path)
                for key in ("static_validation_score", "scoring"):
                    if own.has(key):
                        own.fail(f"not supported: {key}")
                scoring = LegacyScoring if self.legacy else CurrentScoring
                own.only(scoring, _Inherited, _LegacyFlags)
                return Document(kept | own.values, own.where), True
        return Document(kept, outer.where), False

    def case(self, path: Path, settings: Document) -> str:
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
            own = Document.load(path.with_suffix(".yaml")).only(_Inherited, _CaseNotes)
            settings = Document(settings.values | own.values, own.where)
        name = str(path.relative_to(self.data).with_suffix(""))
        stated = settings.read(_Inherited)
        flags = self.flags + _output_flags(stated, settings)
        comparison = _default_comparison(flags, settings.where) if self.by_default else Comparison()
        case = Case(
            name, path, answer, name.startswith("sample/"), comparison, checker_arguments=flags
        )
        self.cases.append(
            case._replace(
                arguments=split(stated.args),
                validator_arguments=_validator_arguments(stated, settings),
            )
        )
        return name

    def members(self, folder: Path, outer: Document) -> list[str | Group]:
        """The folder as one group, or its contents if it is no group."""
        parts = folder.relative_to(self.data).parts
        if len(parts) > _DEEPEST:
            raise JudgeError(f"{self.data}: folders nest more than {_DEEPEST} deep")
        settings, has_file = self.settings(folder, outer)
        members: list[str | Group] = []
        for path in sorted(children(folder), key=lambda path: path.name.removesuffix(".in")):
            if not parts and path.name not in ("sample", "secret"):
                continue
            if path.is_dir() and path.suffix != ".files":
                members += self.members(path, settings)
            elif path.suffix == ".in":
                members.append(self.case(path, settings))
        is_group = self.legacy or len(parts) < 2 or (len(parts) == 2 and has_file)
        if not (members and self.scored and is_group):
            return members
        return [
            (legacy_group if self.legacy else current_group)("/".join(parts), members, settings)
        ]


def read_data(
    data: Path,
    legacy: bool,
    scored: bool,
    flags: tuple[str, ...],
    by_default: bool,
    constants: Mapping[str, str],
) -> tuple[tuple[Case, ...], Group]:
    """`by_default`: no output validator of its own, so the flags are the default one's."""
    reader = _Reader(data, legacy, scored, flags, by_default, constants)
    members = (
        reader.members(data, Document({}, str(data.parent / "problem.yaml")))
        if data.is_dir()
        else []
    )
    if not reader.cases:
        raise JudgeError(f"{data}: no test cases in sample/ or secret/")
    root = (
        members[0]
        if scored and isinstance(members[0], Group)
        else Group("", _case_names(members), FULL_SCORE, checker_points="refused")
    )
    return tuple(reader.cases), root
