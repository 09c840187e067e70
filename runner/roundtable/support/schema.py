"""Reads YAML values into msgspec structs, with errors that name the file, the key and the cause.

Scalars arrive as text, and a field's type decides what they mean. An empty value is an absent
key. A field of type tuple also takes one item alone; a list does not.
"""

import contextlib
import functools
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NoReturn,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

import msgspec
from msgspec import Meta, Struct

from roundtable.support.errors import JudgeError, suggest
from roundtable.support.files import digest
from roundtable.support.remembered import remembered
from roundtable.support.text import read_text

LARGEST_INTEGER = 2**63 - 1
Text = Annotated[str, Meta(pattern=r"^[^\x00]*$")]
Texts = tuple[Text, ...]
Words = Texts | Text  # arguments: a list, or one line to split
Number = Annotated[float, Meta(ge=0, le=1e9)]
Count = Annotated[int, Meta(ge=1, le=LARGEST_INTEGER)]

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_S = TypeVar("_S", bound=Struct)


class Keys(Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping in which any other key is a mistake."""


def split(words: Words) -> tuple[str, ...]:
    return tuple(words.split()) if isinstance(words, str) else words


class _Form(NamedTuple):
    """One way to write a value of some type."""

    written_as: type  # dict, list or str
    base: Any
    arguments: tuple[Any, ...]
    bounds: Meta | None


def _forms(kind: Any, bounds: Meta | None = None) -> Iterator[_Form]:
    base, arguments = get_origin(kind) or kind, get_args(kind)
    if base is Annotated:
        yield from _forms(*arguments[:2])
    elif base in (Union, UnionType):
        yield from (form for option in arguments for form in _forms(option))
    elif base is dict or (isinstance(base, type) and issubclass(base, Struct)):
        yield _Form(dict, base, arguments, bounds)
    elif base is not NoneType:
        yield _Form(list if base in (list, tuple) else str, base, arguments, bounds)


@functools.cache
def _forms_by_writing(kind: Any) -> dict[type, _Form]:
    forms: dict[type, _Form] = {}
    for form in _forms(kind):
        forms.setdefault(form.written_as, form)
    return forms


def _form(kind: Any, value: object) -> _Form:
    """The one in which the value is written, else the first."""
    forms = _forms_by_writing(kind)
    return forms.get(type(value)) or next(iter(forms.values()))


@functools.cache
def _fields(struct: Any) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}


def _scalar(text: str, base: Any) -> object:
    """Text that does not spell the wanted type is left for msgspec to refuse."""
    with contextlib.suppress(ValueError):
        if base is float and not math.isnan(number := float(text)):
            return number
        if base is int and (digits := text.strip().removesuffix(".0")).isdecimal():
            return int(digits)
    return _TRUTH.get(text.lower(), text) if base is bool else text


def _typed(value: Any, kind: Any) -> Any:
    form = _form(kind, value)
    if form.written_as is str:
        return _scalar(value, form.base) if isinstance(value, str) else value
    if value is None or (form.base is list and not value):
        return form.written_as()
    if form.base is tuple and isinstance(value, str):
        value = [value]
    if not isinstance(value, form.written_as):
        return value
    if isinstance(value, list):
        return [_typed(item, form.arguments[0]) for item in value]
    assert isinstance(value, dict)
    if form.base is dict:
        return {key: _typed(item, form.arguments[1]) for key, item in value.items()}
    fields = _fields(form.base)
    return {
        key: _typed(item, fields[key].type) if key in fields else item
        for key, item in value.items()
        if item is not None or key not in fields
    }


def _wrong_scalar(value: object, form: _Form) -> str:
    if form.base is bool:
        return " must be true or false"
    if not isinstance(value, str) or "\0" in value:
        return " must be a number" if form.base in (int, float) else " must be one piece of text"
    if form.base is Literal:
        return not_one_of(value, form.arguments)
    if form.bounds is None:
        return f": {value} is not a number"
    if form.base is int:
        return f": {value} is not a whole number from {form.bounds.ge} to {form.bounds.le}"
    return f": {value} is not a number from {form.bounds.ge:g} to {form.bounds.le:g}"


def not_one_of(value: str, known: tuple[str, ...]) -> str:
    """To follow a key's name."""
    return f": {value} is not one of {', '.join(filter(None, known))}{suggest(value, known)}"


def _unknown_keys(values: Mapping[str, object], *structs: type[Struct]) -> Iterator[str]:
    known = [key for struct in structs for key in struct.__struct_encode_fields__]
    return (f"unknown key {key}{suggest(key, known)}" for key in values if key not in known)


def _faults(value: Any, kind: Any, where: str) -> Iterator[str]:
    """msgspec's own messages speak of Python types, and leave out the keys of a dict."""
    with contextlib.suppress(msgspec.ValidationError):
        msgspec.convert(_typed(value, kind), kind)
        return
    form = _form(kind, value)
    if form.written_as is str:
        yield where + _wrong_scalar(value, form)
    elif form.base is tuple and isinstance(value, str):
        yield from _faults(value, form.arguments[0], where)
    elif form.written_as is list:
        if not isinstance(value, list):
            yield f"{where} must be a list"
        for position, item in enumerate(value, 1):
            yield from _faults(item, form.arguments[0], f"{where}, item {position}")
    else:
        yield from _mapping_faults(Document.of(value, where), form)


def _mapping_faults(document: "Document", form: _Form) -> Iterator[str]:
    values, where = document
    if form.base is dict:
        for key, item in values.items():
            yield from _faults(item, form.arguments[1], f"{where}: {key}")
        return
    if issubclass(form.base, Keys):
        yield from (f"{where}: {fault}" for fault in _unknown_keys(values, form.base))
    for key, field in _fields(form.base).items():
        if document.has(key):
            yield from _faults(values[key], field.type, f"{where}: {key}")
        elif field.required:
            yield f"{where}: the key {key} is missing"


def convert(value: object, kind: Any, where: str) -> Any:
    try:
        return msgspec.convert(_typed(value, kind), kind)
    except msgspec.ValidationError:
        raise JudgeError(next(_faults(value, kind, where))) from None


def read_yaml_text(path: Path) -> str:
    """Text copied from a web page is often indented with non-breaking spaces."""
    return read_text(path).replace("\xa0", " ")


def _parsed(text: str, path: Path) -> object:
    from roundtable.support import yaml_files

    return yaml_files.parse(text, path)


class Document(NamedTuple):
    """A mapping as it was written, and the place to name in a message."""

    values: dict[str, Any]
    where: str

    @classmethod
    def of(cls, values: object, where: str) -> "Document":
        if not isinstance(values, dict | None):
            raise JudgeError(f"{where}: expected lines of the form `key: value`")
        return cls(values or {}, where)

    @classmethod
    def parse(cls, text: str, path: Path) -> "Document":
        return cls.of(_parsed(text, path), str(path))

    @classmethod
    def load(cls, path: Path) -> "Document":
        return cls.parse(read_yaml_text(path), path)

    @classmethod
    def load_cached(cls, path: Path) -> "Document":
        """For a file that every rerun reads: importing the parser would add a fifth to its time."""
        text, parser = read_yaml_text(path), Path(__file__).with_name("yaml_files.py")
        key = digest("yaml", parser.read_bytes(), text)
        return cls.of(remembered(key, lambda: _parsed(text, path)), str(path))

    def fail(self, why: str) -> NoReturn:
        raise JudgeError(f"{self.where}: {why}")

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def section(self, key: str) -> "Document":
        return Document.of(self.values.get(key), f"{self.where}: {key}")

    def only(self, *structs: type[Struct]) -> "Document":
        """For a file whose keys are shared out among several structs."""
        for fault in _unknown_keys(self.values, *structs):
            self.fail(fault)
        return self

    def read(self, struct: type[_S], newest: int | None = None) -> _S:
        """`newest`: the last format version that we know. A later one may differ in any way."""
        if newest and self.has("version"):
            version = convert(self.values["version"], Count, f"{self.where}: version")
            if version > newest:
                self.fail(f"format version {version} needs a newer Roundtable")
        found: _S = convert(self.values, struct, self.where)
        return found
