"""The `SUDOKU_*` settings."""

import os
from typing import Annotated, Literal

from pydantic import Field, FilePath, PositiveFloat, PositiveInt, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from service.pool.cpus import usable_cpus

PREFIX = "SUDOKU_"
KIB = 1024
MIB = 1024 * KIB


class Settings(BaseSettings):
    """docs/operations.md says what each one does."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    workers: int = Field(default_factory=usable_cpus, ge=1, le=256)
    queue_per_worker: PositiveInt = 32
    max_body_bytes: PositiveInt = 64 * KIB
    max_batch_bytes: PositiveInt = 32 * MIB
    max_batch_items: PositiveInt = 200_000
    max_batches: PositiveInt = 4
    max_booklet_puzzles: PositiveInt = 200
    body_timeout: PositiveFloat = 10
    shutdown_timeout: PositiveInt = 25
    cors_origins: Annotated[tuple[str, ...], NoDecode] = ("*",)
    root_path: str = Field("", pattern=r"^(/[\w.~-]+)*$")
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    font: FilePath | None = None
    engine: Literal["auto", "interpreted"] = "auto"  # acted on by `service.engine`

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("font")
    @classmethod
    def _can_be_printed_with(cls, path: FilePath | None) -> FilePath | None:
        if path is not None:
            from service.printing import fonts  # late, as reportlab is slow to import

            fonts.check_usable(path)
        return path

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value


def load_settings() -> Settings:
    """Read the environment. A bad value ends the program with the variable's name."""
    try:
        return Settings()
    except ValidationError as error:
        faults = [f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors()]
        raise SystemExit("\n".join(faults)) from None


def unknown_variables() -> list[str]:
    """Likely misspellings. They are not fatal, because Kubernetes sets some for a Service named sudoku."""
    known = {PREFIX + name.upper() for name in Settings.model_fields}
    return sorted(name for name in os.environ if name.startswith(PREFIX) and name not in known)
