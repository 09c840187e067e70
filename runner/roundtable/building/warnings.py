"""The compiler's warnings that tend to explain a wrong answer or a crash."""

import re
from pathlib import Path

from roundtable.building.builder import Builder
from roundtable.building.program import BuildSettings, CompileError
from roundtable.building.source import Source

_HARMLESS = (
    *("sign-compare", "char-subscripts", "unknown-pragmas", "comment", "reorder"),
    *("unused-variable", "unused-but-set-variable", "unused-function", "unused-result"),
    "unused-local-typedefs",
)
# As errors, since only a failed build hands back what the compiler said.
_FLAGS = ("-Wall", "-Werror", *(f"-Wno-{name}" for name in _HARMLESS))
_WARNING = r"(?m)^(.+?):(\d+):\d+: error: (.*) \[-Werror[=,].*\]$"
_MOST = 3


def warnings_of(builder: Builder, source: Source, settings: BuildSettings) -> list[str]:
    """Each as `FILE:LINE: warning: TEXT`, for the program's own files."""
    try:
        builder.build(source, settings._replace(flags=(*settings.flags, *_FLAGS)))
    except CompileError as error:
        own = {Path(name).name for name in source.files}
        found = (
            f"{Path(path).name}:{line}: warning: {text}"
            for path, line, text in re.findall(_WARNING, error.output)
            if Path(path).name in own
        )
        return list(dict.fromkeys(found))[:_MOST]
    return []
