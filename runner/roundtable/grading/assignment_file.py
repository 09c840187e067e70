"""The format of an assignment file. docs/schemas/assignment.schema.json is generated from it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from roundtable.loaders.shared_keys import Compare, FullPoints, Protocol, StatedLimits, StatedRules
from roundtable.support.schema import Keys, Number, Text, Texts

VERSION = 1
Percent = Annotated[float, Meta(ge=0, le=100)]


class ListedProblem(StatedRules, frozen=True, kw_only=True):
    problem: Annotated[
        Text | None, Meta(description="A path from this file, or a name in the collection.")
    ] = None
    unit_tests: Annotated[
        Text | None, Meta(description="In place of problem: a GoogleTest file.")
    ] = None
    weights: Annotated[
        dict[str, Number], Meta(description="Of unit tests, by name or pattern; else 1.")
    ] = field(default_factory=dict)
    public: Annotated[
        Texts, Meta(description="The unit tests whose names and failures students see.")
    ] = ()
    solution: Annotated[
        Text | None, Meta(description="A model solution: it gives missing answers, and must pass.")
    ] = None
    language: Annotated[Texts, Meta(description="The languages allowed; else any.")] = ()
    statement: Annotated[Text | None, Meta(description="A file for the handout.")] = None
    starter: Annotated[Texts, Meta(description="The files that students start from.")] = ()
    name: Annotated[Text | None, Meta(description="What the reports call the problem.")] = None
    weight: Annotated[Number | None, Meta(description="The marks for a full score.")] = None
    files: Annotated[
        Texts, Meta(description="Patterns for the files and folders that answer it, in any case.")
    ] = ()
    limits: Annotated[
        StatedLimits, Meta(description="Those that are given replace the problem's own.")
    ] = StatedLimits()
    compare: Annotated[
        Compare | None, Meta(description="Replaces how output is compared with the answer.")
    ] = None
    protocol: Protocol = ""
    full_points: FullPoints = None


class AssignmentFile(Keys, frozen=True):
    """The problems that Roundtable grades together."""

    problems: Annotated[
        list[ListedProblem | Text], Meta(description="A path or a name may stand alone.")
    ]
    version: Annotated[int, Meta(ge=1, le=VERSION), Meta(description="The format's version.")] = (
        VERSION
    )
    name: Annotated[
        Text | None, Meta(description="The reports' title; the file's name unless given.")
    ] = None
    late_penalty: Annotated[
        Text, Meta(description="What late work loses of its raw mark: 20%, or 10% per day.")
    ] = "0"
    late_grace: Annotated[
        Text, Meta(description="Work that is no later than this is on time, such as 15 min.")
    ] = "0"
    late_cap: Annotated[Text, Meta(description="The most that late work loses.")] = "100%"
    feedback_language: Annotated[
        Literal["en", "ko"], Meta(description="English or Korean, for what students read.")
    ] = "en"
    due: Annotated[
        Text | None, Meta(description="In the course's own time, such as 2026-03-31 23:59.")
    ] = None
