"""Ways to write a grid as text. Each takes an 81-character line with dots."""

import json
import pprint
import re

from tests.support import oracle


def rows(line, blank="."):
    return [
        [blank if digit == "." else digit for digit in line[start : start + 9]] for start in range(0, 81, 9)
    ]


def block(between, blank=".", edge=""):
    return lambda line: "\n".join(edge + between.join(row) + edge for row in rows(line, blank))


def boxed(rule, bar="|", blank=".", space=" "):
    def write(line):
        lines = [space.join([bar, *r[:3], bar, *r[3:6], bar, *r[6:], bar]) for r in rows(line, blank)]
        return "\n".join([rule, *lines[:3], rule, *lines[3:6], rule, *lines[6:], rule])

    return write


def banded(separator, blank="."):
    def write(line):
        lines = block("", blank)(line).split("\n")
        return "\n".join([*lines[:3], separator, *lines[3:6], separator, *lines[6:]])

    return write


def markdown(line):
    return "|" + " |" * 9 + "\n" + "|:-:" * 9 + "|\n" + block(" | ", " ", "|")(line)


def numpy(suffix):
    return lambda line: (
        "[" + "\n ".join(f"[{' '.join(d + suffix for d in row)}]" for row in rows(line, "0")) + "]"
    )


def labelled(labels, header="", between=" ", blank="."):
    def write(line):
        return header + "\n".join(
            between.join([label, *row]) for label, row in zip(labels, rows(line, blank), strict=True)
        )

    return write


def on_a_sheet(before, after, blank="", above=""):
    return lambda line: above + "\n".join(before + ",".join(row) + after for row in rows(line, blank))


def braces(line, between=",\n    "):
    return "{" + between.join("{" + ", ".join(row) + "}" for row in rows(line, "0")) + "}"


def ruled(line):
    rule = "+---" * 9 + "+"
    return rule + "".join(f"\n| {' | '.join(row)} |\n{rule}" for row in rows(line, " "))


def solo(line):
    runs = re.sub(r"\.{1,26}", lambda blanks: chr(96 + len(blanks[0])), line)
    return "3x3:" + re.sub(r"(?<=\d)(?=\d)", "_", runs)


def opensudoku(line, version, notes):
    cells = "".join(f"{digit}|{notes}|0|" if digit != "." else f"0|{notes}|1|" for digit in line)
    return f'<opensudoku><folder><game data="version: {version}&#10;{cells}"/></folder></opensudoku>'


def nested(line, blank):
    return [[digit or blank for digit in row] for row in oracle.rows_of(line)]


def each_row(layout, between, blank):
    return lambda line: "\n".join(
        layout.format(n=number, cells=between.join(row)) for number, row in enumerate(rows(line, blank), 1)
    )


def row_objects(line):
    return [dict(zip("abcdefghi", row, strict=True)) for row in nested(line, None)]


C_PROGRAM = r"""#include <stdio.h>
int digits[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
int seen[10] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
int main(void) {
    int grid[9][9] = GRID;
    for (int i = 0; i < 9; i++) {
        puts("-----------");
        printf("| %d | %d | %d | %d | %d | %d | %d | %d | %d |\n");
    }
}"""

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}

FORMS = {
    **{f"line with {blank}": lambda line, blank=blank: line.replace(".", blank) for blank in ".0_*xX-?"},
    "line among ids": lambda line: f"00a3f19c 2024-01-05,{line};7.2/1.2/1.2 #17",
    "line in a URL": lambda line: f"https://example.org/play?puzzle={line}&level=3",
    "line of fields": lambda line: ",".join(line.replace(".", "0")),
    "line of empty fields": lambda line: ";".join(digit.strip(".") for digit in line),
    "line of rows": lambda line: "/".join(map("".join, rows(line))),
    "compact": block(""),
    "compact with dashes": block("", "-"),
    "spaced": block(" "),
    "no-break spaces": block("\xa0", "_"),
    "full-width": lambda line: block("\u3000", "0")(line).translate(FULL_WIDTH),
    "euler": lambda line: "Grid 01\n" + block("", "0")(line),
    "dated": lambda line: "2024-01-05\n" + block("", "0")(line),
    "short date": lambda line: "5.12.2024\n" + block("", "0")(line),
    "numbered": lambda line: "20240105\n" + block(" ")(line),
    "commented": lambda line: "# 123456789\n" + block(" ")(line).replace("\n", "  row of 9 cells\n"),
    "csv": block(",", ""),
    "quoted csv": block('","', "", '"'),
    "csv with a header": lambda line: "0,1,2,3,4,5,6,7,8\n" + block(",", "0")(line),
    "csv with a gap": lambda line: block(",", "0")(line).replace("\n", "\n \n", 1),
    "csv in exponents": lambda line: "\n".join(
        ",".join(d and f"{d}.00E+00" for d in row) for row in rows(line, "")
    ),
    "csv under a title": lambda line: "Puzzle 1,,,,,,,,\n,,,,,,,,\n" + block(",", "0")(line),
    "tsv": block("\t", ""),
    "semicolons": block(";", "0"),
    "markdown": markdown,
    "ascii box": boxed("+-------+-------+-------+"),
    "box drawing": boxed("├───────┼───────┼───────┤", "│", "·"),
    "simple sudoku": boxed("*-----------*", space=""),
    "stars in a box": boxed("|---+---+---|", blank="*", space=""),
    "nine dashes as a border": banded("-" * 9),
    "bands apart": banded(""),
    "python": lambda line: "grid = " + pprint.pformat(oracle.rows_of(line)),
    "python with None": lambda line: str([[d or None for d in row] for row in oracle.rows_of(line)]),
    "python strings": lambda line: str(rows(line)),
    "python row strings": lambda line: pprint.pformat(list(map("".join, rows(line)))),
    "python flat": lambda line: "[\n" + block(", ", "0")(line).replace("\n", ",\n") + ",\n]",
    "indented json": lambda line: json.dumps(oracle.rows_of(line), indent=2),
    "numpy": numpy(""),
    "numpy floats": numpy("."),
    "numpy repr": lambda line: f"array({pprint.pformat(oracle.rows_of(line))}, dtype=int8)",
    "numpy savetxt": lambda line: "\n".join(
        " ".join(f"{d:.18e}" for d in row) for row in oracle.rows_of(line)
    ),
    "chinese date": lambda line: "2024年1月15日\n" + block("", "0")(line),
    "rated": lambda line: "11.9/1.2/1.2\n" + block("")(line),
    "fields among ids": lambda line: f"p17,{','.join(line.replace('.', '0'))},2.3",
    "line after a hash": lambda line: f"{'1234567890a' * 3},{line}",
    "forum code": lambda line: f"[Puzzle]\n[code]{block(' ')(line)}[/code]",
    "quoted": lambda line: "> " + block(" ")(line).replace("\n", "\n> "),
    "backticks": lambda line: f"`{line}`",
    "bold": lambda line: f"**{line}**",
    "console": lambda line: f"Out[3]: {oracle.rows_of(line)}",
    "labelled list": lambda line: f">>> Puzzle: {oracle.rows_of(line)}",
    "letter labels": labelled("ABCDEFGHI", "  1 2 3 4 5 6 7 8 9\n"),
    "number labels": labelled("123456789", "  A B C D E F G H I\n"),
    "named rows": labelled([f"Row {n}:" for n in range(1, 10)]),
    "csv with labels": labelled("123456789", ",1,2,3,4,5,6,7,8,9\n", ",", ""),
    "pandas with its index": labelled("012345678", ",0,1,2,3,4,5,6,7,8\n", ",", "0"),
    "pandas floats": lambda line: "\n".join(
        ",".join(str(float(d)) for d in row) for row in nested(line, "nan")
    ),
    "r": labelled(
        [f'"{n}"' for n in range(1, 10)], '"",' + ",".join(f'"V{n}"' for n in range(1, 10)) + "\n", ",", "NA"
    ),
    "csv with a trailing separator": on_a_sheet("", ",", "0"),
    "csv off the corner": on_a_sheet(",,", ",,", "0", "," * 12 + "\n"),
    "csv with a column of notes": on_a_sheet("", ",checked"),
    "ruled": ruled,
    "spaces in boxes": boxed("+-------+-------+-------+", blank=" "),
    "c": lambda line: f"int grid[9][9] = {braces(line)};",
    "c on one line": lambda line: f"solve({braces(line, ',')});",
    "bare braces": braces,
    "java": lambda line: f"int[][] board = new int[][] {braces(line)};",
    "java characters": lambda line: "char[][] b = " + str(rows(line)).replace("[", "{").replace("]", "}"),
    "matlab": lambda line: "A = [" + block(" ", "0")(line).replace("\n", "; ") + "];",
    "matlab in rows": lambda line: "A = [" + block(" ", "0")(line).replace("\n", "\n     ") + "];",
    "tuples": lambda line: pprint.pformat(tuple(map(tuple, oracle.rows_of(line)))),
    "printed rows": lambda line: "\n".join(map(str, oracle.rows_of(line))),
    "python with -1": lambda line: pprint.pformat(nested(line, -1)),
    "python dictionary": lambda line: str({"id": 4, "board": oracle.rows_of(line)}),
    "latex table": lambda line: (
        "\\begin{tabular}{|c|c|c|c|c|c|c|c|c|}\n\\hline\n"
        + "".join(" & ".join(row) + " \\\\ \\hline\n" for row in rows(line, " "))
        + "\\end{tabular}"
    ),
    "latex sudoku": lambda line: (
        "\\begin{sudoku}\n" + "".join(f"|{'|'.join(row)}|.\n" for row in rows(line, " ")) + "\\end{sudoku}"
    ),
    "json object": lambda line: json.dumps({"id": 7, "name": "Tuesday", "board": nested(line, "")}),
    "json object, indented": lambda line: json.dumps({"data": [{"rows": nested(line, None)}]}, indent=2),
    "json string": lambda line: json.dumps([{"puzzle": line, "hash": "0123456789abcdef" * 2}], indent=1),
    "json with text": lambda line: json.dumps({"grid": block(" ")(line)}),
    "json with -1": lambda line: json.dumps({"cells": [d for row in nested(line, -1) for d in row]}),
    "json objects for rows": lambda line: json.dumps(row_objects(line), indent=1),
    "json lines for rows": lambda line: "\n".join(map(json.dumps, row_objects(line))),
    "json named rows": lambda line: json.dumps(
        {f"row{number}": row for number, row in enumerate(oracle.rows_of(line), 1)}
    ),
    "array in a csv": lambda line: f'7,"{oracle.rows_of(line)}",easy',
    "numpy scalars": lambda line: re.sub(r"\d", r"np.int64(\g<0>)", str(oracle.rows_of(line))),
    "numpy savetxt with nan": lambda line: "\n".join(
        " ".join(f"{float(d):.18e}" for d in row) for row in nested(line, "nan")
    ),
    "matlab ascii": lambda line: "\n".join("".join(f"{d:16.7e}" for d in r) for r in oracle.rows_of(line)),
    "matlab with dots": lambda line: f"A = [ ...\n{each_row('{cells}; ...', ' ', '0')(line)}\n];",
    "r matrix": lambda line: (
        "".join(f" [,{n}]" for n in range(1, 10)) + "\n" + each_row("[{n},] {cells}", " ", "NA")(line)
    ),
    "r table": each_row('"{n}" {cells}', " ", "NA"),
    "labels on the right": each_row("{cells} | {n}", " ", "."),
    "csv with an id and labels": each_row("monday,{n},{cells}", ",", "0"),
    "csv between notes": lambda line: f"Level,3,,,,,,,\n{block(',', '0')(line)}\nClues,30,,,,,,,",
    "csv beside a number": lambda line: on_a_sheet("", ",,,", "0")(line).replace(",,,\n", ",,Level,3\n", 1),
    "commas and semicolons": lambda line: block(",", "0")(line).replace("\n", ";"),
    "markdown with escapes": block(" | ", "\\_", "|"),
    "box with named columns": lambda line: (
        "|" + "".join(f" Field {n} |" for n in range(1, 10)) + "\n" + block(" | ", "0", "|")(line)
    ),
    "latex with named columns": lambda line: (
        " & ".join("ABCDEFGHI") + " \\\\\n" + each_row("{cells} \\\\", " & ", "0")(line)
    ),
    "tikz": each_row("\\setrow {{{cells}}}", "}{", " "),
    "yaml": each_row("  - [{cells}]", ", ", "0"),
    "python appends": each_row("grid.append([{cells}])", ", ", "0"),
    "python variables": each_row("row{n} = [{cells}]", ", ", "0"),
    "python long string": lambda line: f'p = """{block(" ")(line)}"""',
    "python prompts": lambda line: f">>> b = [\n{each_row('...   [{cells}],', ', ', '0')(line)}\n... ]",
    "c with comments": lambda line: f"int p[] = {{\n{each_row('/* {n} */ {cells},', ', ', '0')(line)}\n}};",
    "java with new rows": lambda line: f"b = {{\n{each_row('new int[] {{{cells}}},', ', ', '0')(line)}\n}};",
    "c program": lambda line: C_PROGRAM.replace("GRID", braces(line)),
    "hodoku": lambda line: f":0000:x:{line}:::",
    "solo": solo,
    "opensudoku pack": lambda line: f'<opensudoku>\n<game data="{line.replace(".", "0")}"/>\n</opensudoku>',
    "opensudoku export": lambda line: opensudoku(line, 3, "0"),
    "opensudoku export 1": lambda line: opensudoku(line, 1, "-"),
    "opensudoku export 4": lambda line: opensudoku(line, 4, "0|0"),
    "sdk": lambda line: f"#A Someone\n[Puzzle]\n{block('')(line)}\n[State]\n{block('')('1' * 81)}",
}
