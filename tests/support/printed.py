"""Small puzzles to print, and what is read back from a picture."""

import io
from xml.etree import ElementTree

from pypdf import PdfReader

# Its one blank can only be a 1.
KILLER_4 = {
    "grid": [[0, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]],
    "rules": {"size": 4, "cages": [{"sum": 3, "cells": [{"row": 0, "col": 0}, {"row": 0, "col": 1}]}]},
}


def svg_texts(svg):
    return list(ElementTree.fromstring(svg).iterfind(".//{*}text"))


def cell_of(text):
    return int(float(text.get("y")) // 40), int(float(text.get("x")) // 40)


def page_texts(pdf):
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]
