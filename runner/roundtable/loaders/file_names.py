"""What a file's name says about it (docs/test-folders.md)."""

import re
from collections.abc import Iterable

SOURCES = frozenset(
    [
        "c",
        "cc",
        "cpp",
        "cxx",
        "c++",
        "py",
        "py3",
        "java",
        "rs",
        "go",
        "kt",
        "cs",
        "js",
        "ts",
        "rb",
        "pl",
        "php",
        "sh",
        "hs",
        "ml",
        "pas",
        "dpr",
        "swift",
        "lua",
    ]
)
COMPILED = frozenset(["exe", "class", "jar", "pyc"])
BACKUPS = frozenset(["bak", "backup", "orig", "old", "tmp", "swp", "save", "rej"])
ARCHIVES = frozenset(["zip", "kpp", "gz", "tgz", "bz2", "xz", "zst", "tar", "7z", "rar"])
# Neither a test nor a program, whatever the rest of the name.
BYSTANDERS = frozenset(
    [
        "h",
        "hh",
        "hpp",
        "gch",
        "o",
        "obj",
        "d",
        "so",
        "dll",
        "pdb",
        "log",
        "md",
        "tex",
        "html",
        "css",
        "pdf",
        "docx",
        "png",
        "jpg",
        "jpeg",
        "svg",
        "gif",
    ]
)
_UNLIKELY = SOURCES | COMPILED | BYSTANDERS
_SET_ASIDE = BACKUPS | ARCHIVES
_DOUBTFUL = _UNLIKELY | _SET_ASIDE

_TEST_EXTENSION = re.compile(r"(?i)\.(in|ans|out)(\.txt|\.\d+[a-z]*)?$")
_PRIVATE = re.compile(r"(?i)hidden|secret|private")
_PUBLIC = re.compile(r"sample|example|public|visible|dummy")
_PUBLIC_ENDINGS = ("", "s", "test", "tests", "case", "cases", "testcases")
_DENIALS = ("no", "non", "not", "un", "counter")
_WORDS = r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+"
_SUGGESTIVE = (
    r"(?i)((test|case|testcase|sample|example)[-_. ]?)?\d+[a-z]?(\..*)?"
    r"|.*\.([io]|ou)\d+[a-z]?|.*\.(stdin|stdout|exp|res)|.*(in|out)put.*\.(txt|dat)"
    r"|(.*[^a-z])?(in|inp|input|ans|answer|expected|out|output)s?([^a-z].*)?"
)


def base_name(file: str) -> str:
    return file.rpartition("/")[2]


def stem(file: str) -> str:
    name = base_name(file)
    return name.rpartition(".")[0] or name


def extension(file: str) -> str:
    start, _, end = base_name(file).rpartition(".")
    return end.lower() if start else ""


def has_test_extension(file: str) -> bool:
    return _TEST_EXTENSION.search(file) is not None and base_name(file) != "a.out"


def is_readme(file: str) -> bool:
    return stem(file).lower() == "readme"


def can_be_a_test(file: str) -> bool:
    """Not a program or a document, though task.in.c is a lettered test."""
    unlikely = extension(file) in _UNLIKELY and not re.search(r"(?i)\.(in|out|ans)\.[a-z]$", file)
    return not unlikely and not is_readme(file)


def is_set_aside(file: str) -> bool:
    return extension(file) in _SET_ASIDE


def possible_tests(files: Iterable[str]) -> list[str]:
    """The first check is only a shortcut, since a folder may hold thousands."""
    return [
        file
        for file in files
        if ((lower := file.lower()).rpartition(".")[2] not in _DOUBTFUL and "readme" not in lower)
        or (can_be_a_test(file) and not is_set_aside(file))
    ]


def is_in_role_folder(file: str) -> bool:
    return re.search(r"(?i)(^|/)(in|out|inputs?|outputs?)/", file) is not None


def looks_like_a_test(file: str) -> bool:
    """Loosely: enough for a note."""
    name = base_name(file)
    suggestive = re.fullmatch(_SUGGESTIVE, name) or is_in_role_folder(file)
    return bool(suggestive) and can_be_a_test(name) and name != "a.out"


def says_private(path: str) -> bool:
    return _PRIVATE.search(path) is not None


def says_public(path: str) -> bool:
    """Only a whole word counts, and not after one that denies it, as in counter-example."""
    if not _PUBLIC.search(path.lower()):
        return False
    words = [word.lower() for word in re.findall(_WORDS, path)]
    verdicts = [
        before not in _DENIALS
        for before, word in zip(["", *words], words, strict=False)
        if (found := _PUBLIC.match(word)) and word[found.end() :] in _PUBLIC_ENDINGS
    ]
    return bool(verdicts) and all(verdicts) and not says_private(path)
