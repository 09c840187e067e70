"""Verifies a problem, unless it has passed before with all that it depends on unchanged."""

import json

from roundtable.authoring.checks import Check, Status, Verification
from roundtable.authoring.dependencies import fingerprint
from roundtable.authoring.verify_folder import verify_folder
from roundtable.authoring.verify_package import verify_package
from roundtable.judging.engine import Engine
from roundtable.model.problem import Problem

_FILE = "checks.json"


def verify(engine: Engine, problem: Problem, jobs: int, force: bool) -> Verification:
    key = fingerprint(engine, problem)
    if key and (entry := engine.cache.find(key)):
        if not force:
            stored = json.loads((entry / _FILE).read_bytes())
            checks = (Check(name, Status(status), message) for name, status, message in stored)
            return Verification(problem.name, tuple(checks), remembered=True)
        engine.cache.discard(entry)
    run_checks = verify_package if problem.package else verify_folder
    found = Verification(problem.name, tuple(run_checks(engine, problem, jobs)))
    # A file that was edited meanwhile may not have been checked as it was before.
    if key and not found.failures(strict=True) and fingerprint(engine, problem) == key:
        engine.cache.obtain(key, lambda draft: (draft / _FILE).write_text(json.dumps(found.checks)))
    return found
