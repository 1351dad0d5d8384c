import io
import json
import pickle

from service.operations.batches import split_file
from tests.support import grids


def test_long_items_make_short_chunks():
    request = json.dumps({"grid": grids.EASY}).ljust(60_000) + "\n"
    chunks = list(split_file(io.BytesIO(request.encode() * 100), lambda: None, 500, 2**25, 1000))
    assert [item[0] for _, chunk in chunks for item in pickle.loads(chunk)] == list(range(100))
    assert sum(count for count, _ in chunks) == 100
    assert max(count for count, _ in chunks) < 50
