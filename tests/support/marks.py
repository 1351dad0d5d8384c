import pytest

from service import engine

needs_compiled = pytest.mark.skipif(engine.in_use() != "compiled", reason="too slow when interpreted")
