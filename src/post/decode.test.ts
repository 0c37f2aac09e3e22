import { expect, test } from "vitest";
import { decodeFile } from "./decode";

const TEXT = "price = '5 € for a café'\nprint(price)\n";
const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16 = (text: string, order: number[]) =>
  Uint8Array.from([...text].flatMap((character) => order.map((shift) => (character.charCodeAt(0) >> shift) & 0xff)));
const bytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ["CRLF", utf8(TEXT.replaceAll("\n", "\r\n"))],
  ["CR", utf8(TEXT.replaceAll("\n", "\r"))],
  ["a byte order mark", utf8(`\uFEFF${TEXT}`)],
  ["UTF-16LE", utf16(`\uFEFF${TEXT}`, [0, 8])],
  ["UTF-16BE", utf16(`\uFEFF${TEXT}`, [8, 0])],
])("reads %s as clean text", (_, saved) => {
  expect(decodeFile("a.py", saved)).toBe(TEXT);
});

test.each([
  ["koi8-r", "\xc4\xc1", "да"],
  ["cp1252", "\x80", "€"],
  ["latin-1", "\xe9", "é"],
  ["cp932", "\x95\x5c", "表"],
  ["cp936", "\xd6\xd0", "中"],
  ["cp949", "\x8c\x63", "똠"],
  ["cp850", "\x82", "é"],
  ["euc_kr", "\xc7\xd1", "한"],
  ["iso8859_15", "\xa4", "€"],
  ["mac_roman", "\x8e", "é"],
])("follows a coding line that names %s", (coding, saved, text) => {
  const file = (value: string) => `#!/usr/bin/python\n# -*- coding: ${coding} -*-\ns = '${value}'`;
  expect(decodeFile("a.py", bytes(file(saved)))).toBe(file(text));
});

test("keeps a replacement character that the file really holds", () => {
  expect(decodeFile("a.py", utf8("\uFEFFs = '\uFFFD'"))).toBe("s = '\uFFFD'");
});

test("takes the code cells of a notebook, however large its outputs", () => {
  const cells = [
    { cell_type: "markdown", source: ["# Title"] },
    { cell_type: "code", source: ["a = 1\r\n", "b = 2"], outputs: ["x".repeat(2_000_000)] },
    { cell_type: "code", source: [] },
    { cell_type: "code", source: "print(a)\n" },
  ];
  expect(decodeFile("a.IPYNB", utf8(`\uFEFF${JSON.stringify({ cells })}`))).toBe("a = 1\nb = 2\n\nprint(a)\n");
});

test.each([
  ["a.png", bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "a.png is not a text file"],
  ["a.py", bytes("x = 1\ns = '\xe9'"), "Line 2 of a.py is not valid UTF-8"],
  ["a.py", bytes("# coding: cp932\ns = '\x81'"), "Line 2 of a.py is not valid cp932"],
  ["a.py", bytes("# coding: klingon\n"), "declares the encoding klingon"],
  ["a.py", utf16(TEXT, [0, 8]), "UTF-16 with no byte order mark"],
  ["a.py", utf8("x".repeat(600_000)), "over the limit of 500 KB"],
  ["a.ipynb", utf8('{"cells": ['), "broken or cut short"],
  ["a.ipynb", utf8(""), "a.ipynb is empty"],
  ["a.ipynb", utf8('{"cells": 3}'), "no readable list of cells"],
  ["a.ipynb", utf8('{"cells": []}'), "no code cells"],
])("refuses %s (%#)", (name, saved, message) => {
  expect(() => decodeFile(name, saved)).toThrow(message);
});
