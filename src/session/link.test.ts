import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { isLink, linkIn } from "./address";
import { checksum, toBase64 } from "./bytes";
import { applyChange, changeBetween } from "./change";
import { encodeSessionFile, readSessionFile } from "./file";
import { decodeLink, encodeLink } from "./link";
import { toRecord } from "./record";
import { MAX_SESSION_BYTES, SessionError } from "./session";
import { EXAMPLE } from "./testing";

function problemOf(fragment: string) {
  try {
    decodeLink(fragment);
    return "none";
  } catch (error) {
    return error instanceof SessionError ? error.problem : error;
  }
}

/** A link with a right length and checksum around any text. */
function linkAround(text: string) {
  const payload = toBase64(deflateSync(strToU8(text))).replace(/[+/=]/g, (c) => ({ "+": "-", "/": "_" })[c] ?? "");
  return `#u1.${payload.length.toString(36)}.${payload}.${checksum(payload)}`;
}

const tampered = (change: object) => linkAround(JSON.stringify({ ...toRecord(EXAMPLE), ...change }));
const link = encodeLink(EXAMPLE);

test("a link gives back the session, in an alphabet that URLs leave alone", () => {
  expect(link).toMatch(/^#u2\.[\w.-]+[0-9a-f]$/);
  expect(decodeLink(link)).toEqual(EXAMPLE);
  expect(decodeLink(`${link}).`)).toEqual(EXAMPLE);
  expect([link, "#rules", "#usage", ""].map(isLink)).toEqual([true, false, false, false]);
});

test("the checksum is CRC-32", () => {
  expect(checksum("123456789")).toBe("cbf43926");
});

test("a change rebuilds any program from any other", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r", "\ud800"), maxLength: 30 });
  const file = fc.record({ path: text, text }, { requiredKeys: ["path"] });
  const program = fc.record({ program: text, files: fc.array(file), stdin: text, argv: fc.array(text) });
  fc.assert(
    fc.property(program, program, (before, after) => {
      expect(applyChange(before, JSON.parse(JSON.stringify(changeBetween(before, after))))).toEqual(after);
    }),
  );
});

test("a long session that shares no line with its paste survives", () => {
  const lines = (name: string) =>
    Array.from({ length: 5000 }, (_, n) => `${name}${n} = ${(n * 7919) % 1013}\n`).join("");
  const session = { ...EXAMPLE, paste: lines("é"), result: { ...EXAMPLE.result, program: lines("b") } };
  expect(decodeLink(encodeLink(session))).toEqual(session);
});

test("a link that ends anywhere too soon is cut", () => {
  const problems = Array.from({ length: link.length - 3 }, (_, n) => problemOf(link.slice(0, n + 3)));
  expect(new Set(problems)).toEqual(new Set(["cut"]));
});

test("a link with any one character changed is damaged", () => {
  const changed = (at: number) => link.slice(0, at) + (link[at] === "0" ? "1" : "0") + link.slice(at + 1);
  const start = link.indexOf(".", 4) + 1;
  const problems = Array.from({ length: link.length - start }, (_, n) => problemOf(changed(start + n)));
  expect(new Set(problems)).toEqual(new Set(["damaged"]));
});

const growing = ["mock", "r", "real", null, "", "", { p: ["x"] }];

test.each([
  ["newer", "a later format", () => link.replace("u2", "u3")],
  ["none", "an unknown key", () => tampered({ later: 1 })],
  ["damaged", "no JSON", () => linkAround("print(1)")],
  ["damaged", "an unknown verdict", () => tampered({ verdict: "<b>" })],
  ["damaged", "a diff that does not fit", () => tampered({ final: { p: [99] } })],
  ["damaged", "a file that is not there", () => tampered({ final: { f: [7] } })],
  ["damaged", "bad base64", () => tampered({ final: { f: [{ path: "a", base64: "!" }] } })],
  ["damaged", "an endless line map", () => tampered({ lines: [[1, 2 ** 31]] })],
  ["oversized", "a decompression bomb", () => linkAround(" ".repeat(MAX_SESSION_BYTES + 1))],
  [
    "oversized",
    "steps that unfold without end",
    () => tampered({ paste: "x".repeat(4e6), steps: Array(99).fill(growing) }),
  ],
])("the problem is %s for %s", (problem, _, make) => {
  expect(problemOf(make())).toBe(problem);
});

test("a session that could not be opened again is not made into a link or a file", () => {
  const session = { ...EXAMPLE, pins: { ...EXAMPLE.pins, stdin: "x".repeat(MAX_SESSION_BYTES) } };
  expect(() => encodeLink(session)).toThrow("5 MB");
  expect(() => encodeSessionFile(session)).toThrow("5 MB");
});

test("a link holds the settings, and a document that has not run", () => {
  const unrun = { paste: "print(1)", pins: EXAMPLE.pins, settings: { timeLimitMs: 30_000, description: "N numbers" } };
  expect(decodeLink(encodeLink(unrun))).toEqual(unrun);
  expect(decodeLink(encodeLink({ ...EXAMPLE, ...unrun, paste: EXAMPLE.paste }))).toMatchObject({
    settings: unrun.settings,
  });
  expect(problemOf(tampered({ settings: { timeLimitMs: 1e9 } }))).toBe("damaged");
});

test("the assistant's answers are neither written to a link nor read from one", () => {
  const settings = { answers: { values: [{ name: "count", code: "3", imports: {} }], imports: [], mends: [] } };
  expect(encodeLink({ ...EXAMPLE, settings })).toBe(link);
  expect(decodeLink(tampered({ settings })).settings).toEqual({});
});

test("a large file is left out of a link by name, with the result that rests on it", () => {
  const small = { path: "small.csv", text: "a\n" };
  const pins = { ...EXAMPLE.pins, files: [{ path: "large.csv", text: "1\n".repeat(3_000_000) }, small] };
  expect(decodeLink(encodeLink({ ...EXAMPLE, pins }))).toEqual({
    paste: EXAMPLE.paste,
    pins: { ...pins, files: [small] },
    leftOut: ["large.csv"],
  });
});

test.each([
  [" https://example.org/app/?embed#u1.a.b.c\n", "#u1.a.b.c"],
  ["<http://localhost:4000/#u2.a.b.c>", "#u2.a.b.c>"],
  ["https://example.org/#usage", undefined],
  ["url = 'https://example.org/#u1.a.b.c'", undefined],
])("the link in the paste %j is %s", (text, fragment) => {
  expect(linkIn(text)).toBe(fragment);
});

const file = encodeSessionFile(EXAMPLE);

test("a session file gives back the session", async () => {
  expect(await readSessionFile(new Blob([file]))).toEqual(EXAMPLE);
});

test.each([
  ["cut", file.slice(0, 100)],
  ["damaged", "null"],
  ["damaged", "print(1)"],
  ["newer", file.replace('"format":2', '"format":3')],
  ["oversized", " ".repeat(MAX_SESSION_BYTES + 1)],
])("a session file can be %s", async (problem, text) => {
  await expect(readSessionFile(new Blob([text]))).rejects.toMatchObject({ problem });
});
