"""The values of samples.m, as NumPy holds them, and a strict comparison.

A char array has the type U1, a cell the type object, and a struct array a named object field
for each of its fields. Every array has at least two dimensions.
"""
# mypy: disable-error-code="import-not-found,import-untyped"

from typing import Any

import numpy as np

Array = Any


def matrix(entries: Any, kind: Any = np.float64) -> Array:
    return np.array(entries, dtype=kind, ndmin=2)


def text(*rows: str) -> Array:
    return matrix([list(row) for row in rows], "U1")


def cell(shape: tuple[int, ...], *items: Array) -> Array:
    """The items are in column-major order."""
    flat = np.empty(len(items), dtype=object)
    for position, item in enumerate(items):
        flat[position] = item
    return flat.reshape(shape, order="F")


def struct(shape: tuple[int, ...], **fields: list[Array]) -> Array:
    records = np.empty(shape, dtype=[(name, object) for name in fields])
    for name, items in fields.items():
        records[name] = cell(shape, *items)
    return records


def numbers() -> dict[str, Array]:
    pages = np.arange(1, 9).reshape(2, 2, 2, order="F")
    return {
        "number": matrix(np.pi),
        "matrix": matrix([[1, np.nan, -0.0], [np.inf, -np.inf, 0.1]]),
        "extremes": matrix([np.finfo(float).max, np.finfo(float).tiny, 5e-324]),
        "complex_number": matrix(1 - 2j, np.complex128),
        "complex_pages": pages + 0.5j,
        "single_number": matrix(1.1, np.float32),
        "single_complex": matrix([[1j, 2.5], [3, 4]], np.complex64),
        "int8s": matrix([-128, 127], np.int8),
        "int16s": matrix([[1, 2], [3, 4]], np.int16),
        "int32s": matrix(-5, np.int32),
        "int64s": matrix([-(2**63), 2**63 - 1], np.int64),
        "uint8s": pages.astype(np.uint8),
        "uint16s": matrix(65535, np.uint16),
        "uint32s": matrix([[1], [2**32 - 1]], np.uint32),
        "uint64s": matrix(2**64 - 1, np.uint64),
        "range": matrix([1, 2, 3, 4, 5]),
        "large": np.arange(1.0, 60001).reshape(300, 200, order="F"),
    }


def samples() -> dict[str, Array]:
    inner_cell = cell((1, 2), matrix(2), cell((1, 1), matrix(3, np.int8)))
    inner_struct = struct((1, 1), b=[cell((1, 2), text("x"), matrix(2))])
    return numbers() | {
        "truth": matrix(True, bool),
        "mask": matrix([[True, False], [False, False]], bool),
        "words": text("plain text"),
        "lines": text("one\n# name: two\n"),
        "accents": text("héllo €"),
        "block": text("abc", "def"),
        "no_text": np.empty((0, 0), "U1"),
        "nothing": np.empty((0, 0)),
        "no_rows": np.empty((0, 3)),
        "no_singles": np.empty((2, 0), np.float32),
        "no_truths": np.empty((0, 2), bool),
        "cells": cell((2, 2), matrix(1), inner_cell, text("a"), np.empty((0, 0))),
        "no_cells": cell((0, 0)),
        "record": struct((1, 1), a=[matrix(1)], inner=[inner_struct]),
        "records": struct((2, 2), id=[matrix(n) for n in (1, 3, 2, 4)], tag=[text("q")] * 4),
        "no_records": struct((0, 0), a=[], b=[]),
        "unsorted": struct((1, 1), z=[matrix(1)], a=[matrix(2)]),
        "one_field": struct((1, 2), only=[matrix(1), np.empty((0, 0))]),
    }


def same(expected: Array, actual: Array) -> bool:
    """In type, shape, the order of fields, and every bit but those that tell NaNs apart."""
    if expected.dtype != actual.dtype or expected.shape != actual.shape:
        return False
    if expected.dtype.names:
        return all(same(expected[name], actual[name]) for name in expected.dtype.names)
    if expected.dtype == object:
        return all(map(same, expected.flat, actual.flat))
    return list(map(repr, expected.flat)) == list(map(repr, actual.flat))
