"""Requests and replies as pydantic models. The routes, the workers and the command line share them."""
