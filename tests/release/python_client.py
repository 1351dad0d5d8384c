"""Run by test_contract.py, beside the generated package."""

import sys

from sudoku_client import Client
from sudoku_client.api.generate import generate
from sudoku_client.api.solve import solve, validate
from sudoku_client.models import Difficulty, PuzzleRequest, SolveRequest, ValidateRequest

client = Client(sys.argv[1])
puzzle = generate.sync(client=client, body=PuzzleRequest(difficulty=Difficulty.HARD))
solved = solve.sync(client=client, body=SolveRequest(grid=puzzle.grid))
checked = validate.sync(client=client, body=ValidateRequest(grid=solved.solution, puzzle=puzzle.line))
print(puzzle.difficulty, solved.status, checked.solved)
