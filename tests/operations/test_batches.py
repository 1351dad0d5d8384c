import io
import json
import pickle

from service.operations.batches import split_file
from tests.support import grids


def test_long_records_make_light_chunks():
    request = json.dumps({"grid": grids.EASY, "note": "a" * 30_000}).ljust(60_000) + "\n"
    chunks = list(split_file(io.BytesIO(request.encode() * 100), lambda: None, 500, 2**25, 1000))
    assert [item[0] for _, chunk in chunks for item in pickle.loads(chunk)] == list(range(100))
    assert sum(count for count, _ in chunks) == 100
    assert sum(len(chunk) for _, chunk in chunks) < 30_000
