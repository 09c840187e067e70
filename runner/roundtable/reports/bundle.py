"""What `judge bundle` says beside the file. It goes to stderr, as the file has stdout."""

from roundtable.bundling.bundle import Bundle
from roundtable.bundling.judges import OnlineJudge
from roundtable.model.results import first_failure
from roundtable.reports.console import Console
from roundtable.reports.failure import failure_lines, plain
from roundtable.support.display import count


def fields(made: Bundle, online: OnlineJudge, where: str) -> dict[str, object]:
    return {
        "judge": online.name,
        "source": made.text,
        "bytes": len(made.text.encode()),
        "submit_url": where,
        "ok": not made.fault,
        "message": made.fault,
        "remarks": made.remarks,
        "samples": len(made.samples.cases) if made.samples else 0,
    }


def show_fault(console: Console, made: Bundle, label: str, forced: bool) -> None:
    outcome = "bundled by force" if forced else "not bundled"
    console.note(f"judge: {outcome}: {label}: {made.fault}")
    if made.samples and (failure := first_failure(made.samples.cases)):
        console.note(f"{failure.name}: {failure.message}\n{plain(failure_lines(failure))}")
    elif made.samples:
        console.note(made.samples.message)


def show_next_step(console: Console, made: Bundle, online: OnlineJudge, where: str) -> None:
    compiles = f"compiles alone for {online.name}" if online.host else "compiles alone"
    samples = made.samples and count(len(made.samples.cases), "sample")
    ran = (
        f"passes {samples}"
        if samples
        else "no samples run"
        if made.remarks
        else "no samples to run"
    )
    checks = "" if made.fault else f", {compiles}, {ran}"
    console.note(f"{len(made.text.encode()):,} bytes{checks}")
    if where:
        closed = " (BOJ has closed; this is an archive link)" if online.name == "BOJ" else ""
        console.note(f"submit it at {where}{closed}")
