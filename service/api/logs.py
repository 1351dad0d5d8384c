"""Logs, as one JSON object a line on standard error."""

import json
import logging
import time

_access = logging.getLogger("service.access")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        stamp = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(record.created))
        entry = {
            "time": f"{stamp}.{int(record.msecs):03}Z",
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def configure(level: str) -> None:
    """Take over uvicorn's logs too. Its access log has no request id, so ours replaces it."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    for name in ("service", "uvicorn"):
        logger = logging.getLogger(name)
        logger.handlers = [handler]
        logger.propagate = False
        logger.setLevel(level.upper())
    access = logging.getLogger("uvicorn.access")
    access.handlers, access.propagate = [], False


def log_request(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    if _access.isEnabledFor(logging.INFO):
        # `Logger.info` would first search the stack for its caller, on every request.
        record = logging.LogRecord(_access.name, logging.INFO, "", 0, "request", None, None)
        record.fields = {
            "request_id": request_id,
            "method": method,
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 2),
        }
        _access.handle(record)
