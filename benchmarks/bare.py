"""The yardstick for `serve`: a bare FastAPI route that echoes a validated grid."""

from typing import Annotated

from fastapi import FastAPI
from pydantic import BaseModel, Field

Row = Annotated[list[Annotated[int, Field(ge=0, le=9)]], Field(min_length=9, max_length=9)]

app = FastAPI()


class Body(BaseModel):
    grid: Annotated[list[Row], Field(min_length=9, max_length=9)]


@app.post("/solve")
async def echo(body: Body) -> Body:
    return body
