"""What FastAPI cannot work out for the OpenAPI document by itself."""

from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema

from service.schemas.batches import BatchLine
from service.schemas.problems import Problem

DESCRIPTION = """\
Generate, solve, validate, rate and explain 9x9 Sudoku puzzles.

The service keeps no state, so every request is safe to retry. Errors are RFC 9457 problem documents.
Where a route takes a `grid`, the body may also be that grid alone, as text."""

# Replies that no route returns as plain JSON.
_OTHER_MODELS = (BatchLine, Problem)


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        self.description = DESCRIPTION
        document = super().openapi()
        schemas = document["components"]["schemas"]
        if Problem.__name__ not in schemas:
            _, others = models_json_schema(
                [(model, "serialization") for model in _OTHER_MODELS],
                ref_template="#/components/schemas/{model}",
            )
            document["components"]["schemas"] = dict(sorted((others["$defs"] | schemas).items()))
        return document
