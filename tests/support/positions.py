"""Real positions in which each technique is the next step."""

from functools import cache

from service.sudoku import Grid, explain
from service.sudoku.making import library
from tests.support import grids, oracle


@cache
def puzzle_for(technique):
    """The library's lowest-rated puzzle whose hardest step this is."""
    if technique == "dynamic_plus_chain":
        return grids.HARDEST
    fitting = (entry for entry in library.entries("library.tsv") if entry.technique == technique)
    return Grid(min(fitting, key=lambda entry: (entry.rating, entry.cells.count(0))).cells).line


@cache
def path(line):
    """Each step of an explanation, with the line and the candidates that it starts from."""
    marks = oracle.candidates(line)
    positions = []
    for step in explain(Grid.parse(line)).steps:
        positions.append((line, marks, step))
        line, marks = after(line, marks, step)
    return positions


def after(line, marks, step):
    for row, col, digit in step.eliminations:
        marks = marks | {row * 9 + col: marks[row * 9 + col] - {digit}}
    for row, col, digit in step.placements:
        line, marks = oracle.put(line, row * 9 + col, digit), oracle.placed(marks, row * 9 + col, digit)
    return line, marks


def position_for(technique):
    return next(position for position in path(puzzle_for(technique)) if position[2].technique == technique)


def pencil(marks):
    return [[sorted(marks.get(cell, ())) for cell in row] for row in oracle.ROWS]


def check_sound(step, marks, solution):
    assert step.placements or step.eliminations
    for row, col, digit in step.placements:
        assert solution[row * 9 + col] == str(digit) and row * 9 + col in marks
    for row, col, digit in step.eliminations:
        assert solution[row * 9 + col] != str(digit) and digit in marks[row * 9 + col]
