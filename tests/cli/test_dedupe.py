import gzip
import json
from random import Random

import pytest

from tests.support import grids, oracle
from tests.support.command import shell, sudoku

ONE, OTHER = grids.EASY, grids.HARDEST
COPY = oracle.disguised(ONE, Random(1))
COLUMNS = "id," + ",".join(f"c{cell}" for cell in range(81))
(ANSWER,) = oracle.solutions(COPY)


def block(line):
    return "".join(f"{line[start : start + 9]}\n" for start in range(0, 81, 9))


def records(*lines):
    return [{"id": line[:3], "puzzle": line} for line in lines]


def json_lines(*lines):
    return "".join(json.dumps(record) + "\n" for record in records(*lines))


@pytest.mark.parametrize(
    ("text", "kept", "copy", "first"),
    [
        (f"# mine\n{ONE} 1.2\n{COPY} 1.2\n{OTHER}", f"# mine\n{ONE} 1.2\n{OTHER}\n", 3, 2),
        (f"id,puzzle,by\n1,{ONE},Zoë\n2,{COPY},Al\n", f"id,puzzle,by\n1,{ONE},Zoë\n", 3, 2),
        (
            f'puzzle,note\n{ONE},a\n{COPY},"two\nlines"\n{OTHER},b\n',
            f"puzzle,note\n{ONE},a\n{OTHER},b\n",
            3,
            2,
        ),
        (f'note,puzzle\n"a\nb",{ONE}\n"c\n\nd",{COPY}\n', f'note,puzzle\n"a\nb",{ONE}\n', 4, 2),
        (f"{COLUMNS}\n10,{','.join(ONE)}\n11,{','.join(COPY)}\n", f"{COLUMNS}\n10,{','.join(ONE)}\n", 3, 2),
        (f"{ONE}\n{COPY}\n{ANSWER}\n{OTHER}\n", f"{ONE}\n{OTHER}\n", 2, 1),
        (f"{ONE}\n{COPY} {OTHER}\n", f"{ONE}\n{OTHER}\n", 2, 1),
        (f"{ONE}\n{block(COPY)}{OTHER}\n", f"{ONE}\n{OTHER}\n", 2, 1),
        (f"{block(ONE)}\n{block(COPY)}\n{block(OTHER)}", f"{ONE}\n{OTHER}\n", 11, 1),
        (json_lines(ONE, COPY, OTHER), json_lines(ONE, OTHER), 2, 1),
        (json.dumps(records(ONE, OTHER, COPY), indent=1), json_lines(ONE, OTHER), 10, 2),
    ],
    ids=[
        "lines",
        "csv",
        "long field",
        "long field first",
        "81 columns",
        "answer",
        "two on a line",
        "mixed",
        "blocks",
        "json lines",
        "array",
    ],
)
def test_the_first_is_kept_with_what_stands_beside_it(text, kept, copy, first):
    run = sudoku("dedupe", text=text)
    assert (run.returncode, run.stdout) == (0, kept)
    assert f"line {copy} is a copy of line {first}\n" in run.stderr and "dropped: 1." in run.stderr


def test_it_says_when_it_cannot_copy_the_lines():
    assert "written anew" in sudoku("dedupe", text=block(ONE)).stderr
    assert "written anew" not in sudoku("dedupe", text=ONE).stderr


def test_against(tmp_path):
    (tmp_path / "test.gz").write_bytes(gzip.compress(f"# held out\n{ONE}\n".encode()))
    run = shell(f"printf '{OTHER}\\n{COPY}\\n' | sudoku dedupe --against test.gz", tmp_path)
    assert run.stdout == f"{OTHER}\n" and "line 2 is a copy of line 2 of test.gz" in run.stderr


def test_damage_is_named_and_not_lost():
    text = f"{ONE[:80]}\n{ONE}\n{'1' * 80}.\n"
    run = sudoku("dedupe", text=text)
    assert (run.returncode, run.stdout) == (1, text)
    assert "line 1: " in run.stderr and "line 3: the grid breaks the rules" in run.stderr


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("sudoku dedupe a --against missing", "missing: No such file"),
        (f"echo {ONE[:80]} > old; sudoku dedupe a --against old", "old: line 1"),
        ("sudoku dedupe --against - < a", "only one of the files"),
        ("echo %PDF-1 > old; sudoku dedupe a --against old", "this is a PDF"),
        ("sudoku dedupe a >> a", "both the input and the output"),
    ],
)
def test_nothing_is_written_if_a_copy_could_slip_through(tmp_path, script, cause):
    (tmp_path / "a").write_text(f"{ONE}\n")
    run = shell(script, tmp_path)
    assert (run.returncode, run.stdout) == (2, "") and cause in run.stderr
