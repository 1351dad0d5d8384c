"""The application, for `uvicorn service.main:app`."""

from service.api.app import create_app
from service.settings import load_settings

__all__ = ["app"]

app = create_app(load_settings())
