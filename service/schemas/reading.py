"""Turn a body into a request model, going by its content and never by its `Content-Type`."""

from contextlib import suppress
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import from_json

from service.schemas.base import Request
from service.schemas.problems import RefusalError
from service.sudoku.errors import InvalidInputError
from service.sudoku.text.decoding import decode

AnyRequest = TypeVar("AnyRequest", bound=Request)


def decode_body(body: bytes) -> str:
    try:
        return decode(body)
    except InvalidInputError as error:
        raise RefusalError("malformed_body", str(error)) from None


def read_request(model: type[AnyRequest], text: str) -> AnyRequest:
    """A JSON object, or for a model with a `grid`, that grid alone in any form."""
    start = text.lstrip()[:1]
    fields: object = {}
    if start == "{" or (start and "grid" not in model.model_fields):
        try:
            fields = from_json(text, allow_inf_nan=False, cache_strings="keys")
        except ValueError as error:
            raise RefusalError("malformed_body", f"the body is not valid JSON: {error}") from None
        if not isinstance(fields, dict):
            raise RefusalError("invalid_request", "the body needs to be a JSON object")
    elif start:
        fields = {"grid": _array_or_text(text) if start == "[" else text}
    return validated(model, fields)


def validated(model: type[AnyRequest], fields: object) -> AnyRequest:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise RefusalError.from_validation(error.errors(include_url=False, include_input=False)) from None


def _array_or_text(text: str) -> object:
    with suppress(ValueError):
        return from_json(text, allow_inf_nan=False)
    return text
