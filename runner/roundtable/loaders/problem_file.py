"""The format of our problem.yaml. docs/schemas/problem.schema.json is generated from it."""

import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from roundtable.loaders.shared_keys import Compare, FullPoints, Protocol, StatedLimits
from roundtable.model.problem import About
from roundtable.support.schema import (
    LARGEST_INTEGER,
    Count,
    Document,
    Keys,
    Number,
    Text,
    Texts,
    read_yaml_text,
)

VERSION = 1
_Declared = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"]
# The test plan, where it ends the file. It is most of the parser's work, and no listing needs it.
_CLOSING_PLAN = re.compile(
    r"(?m)^(?:(?:generator|tests|groups|verdicts|invalid):.*\n(?:(?:[ #]|- ).*\n|\n)*+)++\Z"
)


class GeneratorPlan(Keys, frozen=True):
    shapes: Annotated[
        Texts, Meta(description="The kinds of input that it makes. The first is the default.")
    ] = ()
    small_size: Annotated[Count, Meta(description="Up to this size the brute force is quick.")] = (
        100
    )
    max_size: Annotated[
        Count | None, Meta(description="The largest size; small_size unless given.")
    ] = None


class GeneratedCase(Keys, frozen=True):
    size: Annotated[Count, Meta(description="From 1 to the generator's max_size.")]
    shape: Annotated[Text | None, Meta(description="One of the generator's shapes.")] = None
    seed: Annotated[
        Annotated[int, Meta(ge=0, le=LARGEST_INTEGER)] | None,
        Meta(description="Comes from the case's name unless given."),
    ] = None


class CaseGroup(Keys, frozen=True):
    name: Annotated[Text, Meta(description="Shown beside the group's score.")]
    points: Annotated[Number, Meta(description="Given if every case of the group passes.")]
    cases: Annotated[Texts, Meta(description="Names of secret cases, or patterns like small-*.")]


class Metadata(Struct, frozen=True, kw_only=True):
    """The keys that a listing needs."""

    title: Text = ""
    ref: Annotated[Text, Meta(description="A short name to find it by, such as cses-2163.")] = ""
    judge: Annotated[Text, Meta(description="The judge that set the problem.")] = ""
    url: Annotated[Text, Meta(description="The problem's page on that judge.")] = ""
    difficulty: Annotated[
        Annotated[int, Meta(ge=1, le=5)] | None, Meta(description="1 (warm-up) to 5 (hard).")
    ] = None
    technique: Annotated[Text, Meta(description="The solution's idea, in a few words.")] = ""
    tags: Annotated[Texts, Meta(description="Subjects to filter the collection by.")] = ()
    signature: Annotated[
        Text, Meta(description="For a judge that wants a function: its declaration.")
    ] = ""

    def about(self) -> About:
        about = About(*(getattr(self, key) for key in About._fields))
        return about._replace(difficulty=self.difficulty or 0)


class ProblemFile(Metadata, Keys, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A Roundtable problem's metadata and test plan."""

    title: Annotated[Text, Meta(description="The problem's name.")]
    version: Annotated[int, Meta(ge=1, le=VERSION), Meta(description="The format's version.")]
    limits: Annotated[StatedLimits, Meta(description="What a solution may use.")] = StatedLimits()
    compare: Annotated[
        Compare, Meta(description="How output is compared with the answer, without a checker.")
    ] = "tokens"
    protocol: Protocol = ""
    full_points: FullPoints = None
    generator: Annotated[GeneratorPlan, Meta(description="What generator.cpp can make.")] = (
        GeneratorPlan()
    )
    tests: Annotated[
        dict[str, GeneratedCase] | None, Meta(description="The generated cases, by name.")
    ] = None
    groups: Annotated[
        list[CaseGroup], Meta(description="Without groups, secret cases share 100 points equally.")
    ] = []
    verdicts: Annotated[
        dict[str, tuple[_Declared, ...]],
        Meta(description="For each file of approaches/ and wrong/, the verdicts that it may get."),
    ] = {}
    invalid: Annotated[Texts, Meta(description="Inputs that the validator must reject.")] = ()


def read_about(file: Path) -> About:
    text = _CLOSING_PLAN.sub("", read_yaml_text(file))
    return Document.parse(text, file).read(Metadata, VERSION).about()
