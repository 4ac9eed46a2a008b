"""A record's bytes give the text that was typed, or are refused as no text."""

import gzip
import random

import pytest

import cardrules as cr
from cardrules.referee.decoding import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Iñaki", "Chloé", "Zoë", "ÁNGEL", "Niccolò", "Søren", "João", "O\u2019Neil"]
# An even number of bytes could be UTF-16 too, so each length comes both odd and even.
ENDS = ["", "\n", "\nA draws", "\nA draws\n", "\ntable A: ?? ?? ??\ntable B: ?? ?? ??"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("name", WESTERN)
def test_a_short_record_keeps_its_accents(name, encoding):
    for end in ENDS:
        data = f"game: cambio\nplayers: {name}, Chloë{end}".encode(encoding)
        assert cr.Record.parse(data).names == (name, "Chloë")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("name", ["Łukasz", "Nguyễn", "Γιώργος", "Даша", "דנה", "李明", "さくら"])
def test_unicode_keeps_names_that_windows_1252_lacks(name, encoding):
    for end in ENDS:
        text = f"game: cambio\nplayers: Ana, {name}{end}"
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_one_accent_far_into_a_long_record_is_kept(encoding):
    text = "game: cambio\n" + "A draws\n" * 3_000 + "# Iñaki\n" + "B draws\n" * 700
    assert decode(bytearray(text, encoding)) == text


def test_a_note_does_not_choose_the_encoding():
    text = "# encoding: cp1252\ngame: cambio\nplayers: Chloé, Iñaki\n"
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0",
        gzip.compress(b"game: cambio\nA draws", mtime=0),
        random.Random(1).randbytes(4_000),
        bytes(100),
    ],
    ids=["jpeg", "gzip", "noise", "zeros"],
)
def test_a_file_that_is_no_text_is_refused_as_that(data):
    verdict = cr.adjudicate(data)
    assert (verdict.verdict, verdict.line) == ("unreadable", 1)
    assert "binary file, not text" in verdict.message
