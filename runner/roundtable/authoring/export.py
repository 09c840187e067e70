"""Writes one of our problems as a legacy Kattis package, which Kattis and DOMjudge both read."""

import html
import re
import shutil
import uuid
from collections.abc import Sequence
from pathlib import Path

from markdown_it import MarkdownIt

from roundtable.authoring import latex
from roundtable.building.cpp.inline import inline
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.programs import read_solution
from roundtable.judging.running import RunOptions
from roundtable.model.problem import Case, Comparison, Expectation, Group, Problem
from roundtable.model.verdict import Verdict
from roundtable.support import files, yaml_files
from roundtable.support.errors import JudgeError
from roundtable.support.paths import PROBLEMS, TOOLKIT
from roundtable.support.text import clean_test_file, read_text

_FOLDERS = {
    Verdict.WA: "wrong_answer",
    Verdict.TLE: "time_limit_exceeded",
    Verdict.RE: "run_time_error",
    Verdict.MLE: "run_time_error",
}
# A judge that infers the limit wants room on both sides of it.
_MARGIN = 2


def short_name(problem: Problem) -> str:
    return re.sub(r"[^a-z0-9]", "", problem.name.lower()) or "problem"


def _portable(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.-]", "_", name)


def _flags(rules: Comparison) -> str:
    if rules.only:
        raise JudgeError(f"the Kattis format has nothing like `compare: {rules.only}`")
    flags = {
        "case_sensitive": not rules.ignore_case,
        "space_change_sensitive": rules.exact_space,
    }
    if rules.absolute == rules.relative:
        flags[f"float_tolerance {rules.absolute}"] = rules.absolute is not None
    else:
        flags[f"float_absolute_tolerance {rules.absolute}"] = rules.absolute is not None
        flags[f"float_relative_tolerance {rules.relative}"] = rules.relative is not None
    return " ".join(flag for flag, applies in flags.items() if applies)


def _as_judged(path: Path) -> bytes:
    """With the last line end that Kattis wants."""
    clean = clean_test_file(path)
    return clean if clean[-1:] in b"\n" else clean + b"\n"


class _Package:
    def __init__(self, engine: Engine, problem: Problem, folder: Path, scored: bool) -> None:
        self.engine = engine
        self.problem = problem
        self.folder = folder
        self.scored = scored

    def write(self, name: str, text: str) -> None:
        files.replace(self.folder / name, text)

    def program(self, name: str, path: Path) -> None:
        source = read_solution(self.engine, self.problem, path)
        standalone = (
            inline(source.text, source.origin, [TOOLKIT])
            if source.language.is_c_family
            else source.text
        )
        self.write(name, standalone)

    def tool(self, kind: str, path: Path) -> None:
        folder = f"{kind}/{path.stem}"
        if path.is_dir():
            shutil.copytree(path, self.folder / folder)
        elif self.engine.languages.of_file(path.name):
            self.program(f"{folder}/{path.name}", path)
        else:
            raise JudgeError(f"{path}: to export it, make it the `run` script of a folder")

    def metadata(self) -> None:
        problem, about = self.problem, self.problem.about
        values: dict[str, object] = {
            "name": about.title,
            "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"roundtable:{about.ref or problem.name}")),
            "source": about.judge or "Roundtable",
            "limits": {
                "memory": problem.limits.memory,
                "output": problem.limits.output,
                "time_safety_margin": _MARGIN,
            },
        }
        if about.url:
            values["source_url"] = about.url
        if problem.path.is_relative_to(PROBLEMS):
            values |= {"license": "permission", "rights_owner": "Roundtable"}
        if self.scored:
            values |= {"type": "scoring", "grading": {"show_test_data_groups": True}}
        if problem.checking.interactor or problem.checking.checker:
            values["validation"] = "custom interactive" if problem.checking.interactor else "custom"
        elif flags := _flags(problem.checking.comparison):
            values["validator_flags"] = flags
        self.write("problem.yaml", yaml_files.dump(values))
        self.write(".timelimit", f"{problem.limits.time:g}\n")
        self.write(
            "problem_statement/problem.en.tex",
            latex.statement(about.title, read_text(problem.path / "README.md")),
        )

    def web_statement(self) -> None:
        """DOMjudge shows no TeX."""
        body = MarkdownIt("js-default").render(read_text(self.problem.path / "README.md"))
        title = html.escape(self.problem.about.title)
        head = f'<!DOCTYPE html>\n<meta charset="utf-8">\n<title>{title}</title>\n'
        self.write("problem.html", head + body)

    def cases(self, folder: str, cases: Sequence[Case]) -> None:
        """Numbered, because judges run them in the order of their names."""
        target = self.folder / "data" / folder
        target.mkdir(parents=True, exist_ok=True)
        for position, case in enumerate(cases, 1):
            name = f"{position:0{len(str(len(cases)))}}-{_portable(case.name.split('/', 1)[1])}"
            for path, end in ((case.input, "in"), (case.answer, "ans")):
                (target / f"{name}.{end}").write_bytes(_as_judged(path) if path else b"")

    def data(self) -> None:
        problem = self.problem
        self.cases("sample", [case for case in problem.cases if case.sample])
        if not self.scored:
            self.cases("secret", [case for case in problem.cases if not case.sample])
            return

        def settings(folder: str, points: float, **values: object) -> None:
            self.write(
                f"data/{folder}testdata.yaml", yaml_files.dump({"range": f"0 {points:g}", **values})
            )

        total = problem.scoring.points
        settings("", total, on_reject="continue", grader_flags="ignore_sample")
        settings("sample/", 0, accept_score=0, grader_flags="first_error")
        settings("secret/", total, grader_flags="first_error accept_if_any_accepted")
        for position, group in enumerate(problem.scoring.members, 1):
            assert isinstance(group, Group)
            folder = f"secret/{position:02}-{_portable(group.name)}"
            self.cases(folder, [case for case in problem.cases if case.name in group.members])
            settings(
                f"{folder}/",
                group.points,
                on_reject="break",
                accept_score=group.points,
                grader_flags="min first_error",
            )

    def folder_for(self, expectation: Expectation) -> str | None:
        """The format judges by all cases, not the first failure, so it takes a run to tell."""
        if expectation.required == {Verdict.AC}:
            return "accepted"
        source = read_solution(self.engine, self.problem, expectation.path)
        limits = self.problem.limits
        patient = self.problem.with_limits(limits.time * _MARGIN)
        result = judge(
            self.engine,
            patient,
            source,
            options=RunOptions(
                jobs=1, stop_at_failure=not self.scored and Verdict.TLE in expectation.required
            ),
        )
        verdicts = {case.verdict for case in result.cases if case.failed}
        borderline = any(
            case.cpu_ms > limits.time * 1000 / _MARGIN and case.verdict != Verdict.TLE
            for case in result.cases
        )
        if self.scored and 0 < result.score < result.max_score:
            return "partially_accepted"
        if (
            len(verdicts) != 1
            or (borderline and verdicts != {Verdict.TLE})
            or (self.scored and result.score > 0)
        ):
            return None
        return _FOLDERS.get(result.verdict)

    def programs(self) -> list[str]:
        problem = self.problem
        assert problem.programs.solution
        solution = problem.programs.solution
        self.program(f"submissions/accepted/{solution.name}", solution)
        self.tool("input_validators", problem.programs.validators[0])
        if judge_program := problem.checking.interactor or problem.checking.checker:
            self.tool("output_validators", judge_program)
        left_out = []
        for other, folder in zip(
            problem.programs.expectations,
            self.engine.map(self.folder_for, problem.programs.expectations),
            strict=True,
        ):
            if folder:
                self.program(
                    f"submissions/{folder}/{_portable(other.name.replace('/', '-'))}", other.path
                )
            else:
                left_out.append(f"{other.name} fits no folder of submissions/, and is left out")
        return left_out


def export(engine: Engine, problem: Problem, folder: Path, with_scores: bool) -> list[str]:
    """Fills an empty folder. Returns remarks for the user."""
    if problem.package or not (problem.programs.solution and problem.programs.validators):
        raise JudgeError(
            f"{problem.name}: exporting needs a problem folder with solution and validator"
        )
    if problem.checking.testlib:
        raise JudgeError(f"{problem.name}: not supported: a testlib checker in a Kattis package")
    if problem.checking.full_points:
        raise JudgeError(f"{problem.name}: not supported: full_points in a Kattis package")
    grouped = any(isinstance(member, Group) for member in problem.scoring.members)
    package = _Package(
        engine, generated_cases.all_on_disk(engine, problem), folder, grouped and with_scores
    )
    package.metadata()
    package.data()
    remarks = package.programs()
    if not with_scores:
        package.web_statement()
    if grouped and not with_scores:
        remarks.append("DOMjudge gets it as pass-fail, without its groups")
    return remarks
