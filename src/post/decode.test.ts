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
  ["UTF-16 with no mark", utf16(TEXT, [0, 8])],
  ["Windows-1252", bytes(TEXT.replace("€", "\x80"))],
])("reads %s as clean text", (_, saved) => {
  expect(decodeFile("a.py", saved)).toBe(TEXT);
});

test("follows a coding line", () => {
  expect(decodeFile("a.py", bytes("# coding: koi8-r\ns = '\xc4\xc1'"))).toBe("# coding: koi8-r\ns = 'да'");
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
  ["a.py", utf8("x".repeat(600_000)), "over the limit of 500 KB"],
  ["a.ipynb", utf8('{"cells": ['), "broken or cut short"],
  ["a.ipynb", utf8(""), "a.ipynb is empty"],
  ["a.ipynb", utf8('{"cells": 3}'), "no readable list of cells"],
  ["a.ipynb", utf8('{"cells": []}'), "no code cells"],
])("refuses %s (%#)", (name, saved, message) => {
  expect(() => decodeFile(name, saved)).toThrow(message);
});
