"""Random rules and grids for tests, as the plain dicts and lists that `variant_oracle` takes."""

from service.sudoku import Grid, Rules
from tests.support import variant_oracle


def rules_of(fields):
    cages = [
        (cage["sum"], [(cell["row"], cell["col"]) for cell in cage["cells"]])
        for cage in fields.get("cages", ())
    ]
    return Rules(**fields | {"cages": cages})


def grid_of(fields, cells):
    return Grid(bytes(cells), rules_of(fields))


def cage(total, cells, size):
    return {"sum": total, "cells": [{"row": cell // size, "col": cell % size} for cell in cells]}


def random_solution(fields, random):
    size = variant_oracle.size_of(fields)
    first_row = random.sample(range(1, size + 1), size)
    return variant_oracle.solutions(fields, first_row + [0] * (size * size - size), 1)[0]


def random_regions(solution, size, random):
    """The boxes, after some swaps between cells that hold the same digit. They may be in pieces."""
    height, width = variant_oracle.BOX_SHAPES[size]
    numbers = [row // height * height + col // width for row in range(size) for col in range(size)]
    for _ in range(size):
        digit = random.randint(1, size)
        one, other = random.sample([cell for cell, held in enumerate(solution) if held == digit], 2)
        numbers[one], numbers[other] = numbers[other], numbers[one]
    return [numbers[row * size : row * size + size] for row in range(size)]


def random_cages(solution, size, random, longest=4):
    """Connected cages that cover the grid."""
    free = set(range(size * size))
    cages = []
    while free:
        cells = [min(free)]
        for _ in range(random.randint(1, longest - 1)):
            beside = [
                cell
                for cell in sorted(free)
                if solution[cell] not in [solution[member] for member in cells]
                and any(_are_neighbours(cell, member, size) for member in cells)
            ]
            cells += random.sample(beside, min(1, len(beside)))
        free -= set(cells)
        cages.append(cage(sum(solution[cell] for cell in cells), cells, size))
    return cages


def _are_neighbours(one, other, size):
    return abs(one // size - other // size) + abs(one % size - other % size) == 1


def random_rules(size, random):
    """Any mix of rules, and a solution that keeps them."""
    fields = {
        "size": size,
        "diagonals": random.random() < 0.3,
        "windows": size == 9 and random.random() < 0.3,
    }
    solution = random_solution(fields, random)
    if random.random() < 0.4:
        fields["regions"] = random_regions(solution, size, random)
    if random.random() < 0.6:
        share = random.choice([0.5, 1])
        fields["cages"] = [cage for cage in random_cages(solution, size, random) if random.random() < share]
    return fields, solution


def some_of(solution, share, random):
    return [digit if random.random() < share else 0 for digit in solution]


def fields_of(rules):
    """As the API writes them."""
    cages = [{"sum": total, "cells": [cell._asdict() for cell in cells]} for total, cells in rules.cages]
    return {
        "size": rules.size,
        "diagonals": rules.diagonals,
        "windows": rules.windows,
        "regions": rules.regions,
        "cages": cages,
    }


def is_connected(cells, size):
    reached = {min(cells)}
    for _ in cells:
        reached |= {cell for cell in cells if any(_are_neighbours(cell, own, size) for own in reached)}
    return len(reached) == len(cells)
