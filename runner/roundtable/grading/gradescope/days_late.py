"""Prints the adjustments that say how late a submission is, from Gradescope's metadata."""

import json
import sys
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any


def _deadline(holder: dict[str, Any]) -> str:
    return (holder.get("assignment") or {}).get("due_date") or ""


def days_late(path: Path) -> float:
    """An extension shows as a user's own deadline. A team has the latest of its members'."""
    if not path.exists():
        return 0
    facts = json.loads(path.read_bytes())
    common, *stated = (_deadline(holder) for holder in (facts, *facts.get("users", ())))
    own = [deadline or common for deadline in stated] or [common]
    if not all(own):
        return 0
    overdue = datetime.fromisoformat(facts["created_at"]) - max(map(datetime.fromisoformat, own))
    return max(overdue / timedelta(days=1), 0)


if __name__ == "__main__":
    sys.stdout.write(f"student,days late\nsubmission,{days_late(Path(sys.argv[1])):.7f}\n")
