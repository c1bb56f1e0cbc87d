"""Checks a file's values against a model, and words what is wrong with them."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ValidationError

from quirkbox_host.toml_files.problems import KeyPath, Problems

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

_Model = TypeVar("_Model", bound=BaseModel)

_WHOLE = re.compile(r"\s*(\d{1,9})(?:\.0)?\s*")

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "string": 'text in "quotes"',
    "bool": "true or false",
    "list": "a list in [square brackets]",
    "model": "a group of keys",
    "dict": "a group of keys",
}


def between(lowest: int, highest: int) -> BeforeValidator:
    """Annotates an int. "7" and 7.0 will do; true and false, which are ints to Python, not."""

    def check(value: object) -> int:
        if isinstance(value, str | float) and (digits := _WHOLE.fullmatch(str(value))):
            value = int(digits[1])
        if type(value) is not int:
            raise ValueError(f"must be a whole number from {lowest} to {highest}")
        if not lowest <= value <= highest:
            raise ValueError(f"is {value}, but must be from {lowest} to {highest}")
        return value

    return BeforeValidator(check)


def validated(
    model: type[_Model],
    data: Mapping[str, Any],
    problems: Problems,
    at: KeyPath = (),
    **implied: object,
) -> _Model | None:
    """The section `at` a path, or None once `problems` knows why not.

    `implied` are the model's fields that are no keys of the file.
    """
    errors: list[ErrorDetails] = [
        {"type": "extra_forbidden", "loc": (key,), "msg": "", "input": data[key]}
        for key in implied
        if key in data
    ]
    try:
        section = model.model_validate({**data, **implied})
    except ValidationError as error:
        errors += error.errors(include_url=False)
    for details in errors:
        path = details["loc"]
        if details["type"] == "extra_forbidden":
            keys = [key for key in _keys_at(model, path[:-1]) if key not in implied]
            problems.add((*at, *path), f"Unknown key `{path[-1]}`.", str(path[-1]), keys)
        else:
            problems.add((*at, *path), _explain(details))
    return None if errors else section


def _explain(error: "ErrorDetails") -> str:
    path, kind = error["loc"], error["type"]
    key = next(part for part in reversed(path) if isinstance(part, str))
    subject = f"`{key}`" if path[-1] == key else f"Each entry of `{key}`"
    if kind == "missing":
        group = f"{path[-2]}." if len(path) > 1 and isinstance(path[-2], str) else ""
        return f"`{group}{key}` is missing."
    if kind == "value_error":
        return f"{subject} {error['ctx']['error']}."
    if kind in ("too_short", "too_long"):
        needs = error["ctx"].get("min_length") or error["ctx"]["max_length"]
        return f"{subject} has {len(error['input'])} entries, and needs {needs}."
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"{subject} must be {expected}."
    return f"{subject} {error['msg'].replace('Input should', 'must')}.".replace("'", '"')


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    for part in path:
        if isinstance(part, str):
            annotation: Any = model.model_fields[part].annotation
            model = (get_args(annotation) or [annotation])[0]  # list[Card], or Quirk | None
    return list(model.model_fields)
