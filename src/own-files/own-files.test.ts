import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { completion } from "../engine/complete";
import { NO_PINS, type Pins } from "../engine/result";
import { testTools } from "../fix/testing";
import type { OwnFile } from "../program/program";
import { toBase64 } from "../session/bytes";
import { placed } from "./fit";
import { withFileReport } from "./report";

const dropped = (name: string, text: string): OwnFile => ({ path: name, droppedAs: name, text });

async function run(code: string, files: OwnFile[], pins: Partial<Pins> = {}) {
  return withFileReport(code, await completion(code, testTools(), { pins: { ...NO_PINS, files, ...pins } }));
}

const total = (path: string, column = "amount") =>
  `with open(${path}) as f:\n    print(sum(int(row["${column}"]) for row in csv.DictReader(f)))\n`;

test.each([
  ["a name in the code", total('"sales.csv"')],
  ["a name that was made up", total("filename")],
  [
    "an address",
    'from urllib.request import urlopen\nprint(urlopen("https://example.com/sales.csv").read().decode().count("0") * 15)',
  ],
])("a file that nothing reads is said to be unread, and takes the place of %s", async (_, code) => {
  const file = dropped("my_export.csv", "amount\n10\n20\n");
  const { fileReport } = await run(code, [file]);
  expect(fileReport?.unread).toEqual(["my_export.csv"]);
  const result = await run(code, placed([file], fileReport?.madeUp ?? []));
  expect(result).toMatchObject({ run: { stdout: "30\n" }, fileReport: { madeUp: [], unread: [], misread: [] } });
});

test("of two made-up files, the columns say which one is meant, or else nothing moves", async () => {
  const madeUp = (await run(total('"sales.csv"') + total('"costs.csv"', "cost"), [])).fileReport?.madeUp ?? [];
  const paths = (...files: OwnFile[]) => placed(files, madeUp).map(({ path }) => path);
  expect(paths(dropped("b.csv", "cost\n1\n"), dropped("a.txt", "amount\n1\n"))).toEqual(["costs.csv", "sales.csv"]);
  expect(paths(dropped("a.csv", "other\n1\n"), dropped("photo.png", ""))).toEqual(["a.csv", "photo.png"]);
  expect(paths(dropped("a.csv", "cost\n1\n"), dropped("b.csv", "cost\n2\n"))).toEqual(["a.csv", "b.csv"]);
});

test("a complete program takes a dropped file as the one that it lacks", async () => {
  const code = 'print(open("sales.csv").read())';
  const { fileReport } = await withFileReport(code, await completion(code, testTools(), { strict: true }));
  expect(placed([dropped("sales (1).csv", "")], fileReport?.madeUp ?? [])).toMatchObject([{ path: "sales.csv" }]);
});

test("a pin is not counted or marked as supplied", async () => {
  const code = 'print(open("a.txt").read() * times, math.pi)';
  const { summary, supplied } = await run(code, [dropped("a.txt", "a")], { values: { times: { code: "2" } } });
  expect(summary).toContain("Supplied 1 import.");
  expect(supplied.map(({ name }) => name)).toEqual(["math"]);
});

const TABLE = "name,price\nZoë,1.5\nJosé,2.5\n";
const EUROPEAN = "name;price\r\nZoë;1,5\r\nJosé;2,5\r\n";
const bytes = (data: Uint8Array): OwnFile => ({ path: "t.csv", base64: toBase64(data) });
const utf16 = (text: string) => new Uint8Array(Uint16Array.from(`\ufeff${text}`, (one) => one.charCodeAt(0)).buffer);
const WITH_CSV = 'import csv\nwith open("t.csv") as f:\n    print([row["name"] for row in csv.DictReader(f)])\n';
const WITH_PANDAS =
  'Try:\n\n```python\nimport pandas as pd\ndf = pd.read_csv("t.csv",)\nprint(list(df["name"][df["price"] > 1]))\n```\n';

test.each([
  ['encoding="utf-8-sig"', WITH_CSV, dropped("t.csv", `\ufeff${TABLE}`)],
  ['encoding="cp1252"', WITH_CSV.replace('.csv"', '.csv", encoding="utf8"'), bytes(strToU8(TABLE, true))],
  ['encoding="utf-16", delimiter="\\t"', WITH_CSV, bytes(utf16(TABLE.replaceAll(",", "\t")))],
  ['encoding="utf-16-le"', WITH_CSV, bytes(utf16(TABLE).slice(2))],
  ["skiprows=2", WITH_PANDAS, dropped("t.csv", `Prices in May,\n,\n${TABLE}`)],
  ['delimiter=";"', WITH_CSV, dropped("t.csv", EUROPEAN)],
  ['encoding="cp1252", sep=";", decimal=","', WITH_PANDAS, bytes(strToU8(EUROPEAN, true))],
])("a file that needs %s is told so, and then reads right", async (keywords, code, file) => {
  const [misread] = (await run(code, [file])).fileReport?.misread ?? [];
  expect(misread?.keywords.join(", ")).toBe(keywords);
  const mended = await run(misread?.mended ?? "", [file]);
  expect(mended).toMatchObject({ run: { stdout: "['Zoë', 'José']\n" }, fileReport: { misread: [] } });
});

test.each([
  ["semicolons inside cells", WITH_CSV, 'name,tags\nZoë,"a;b"\nJosé,c;d\n'],
  ["a file read as bytes", 'print(open("t.csv", "rb").read())', `\ufeff${EUROPEAN}`],
  ["a separator of the author's", WITH_CSV.replace("(f)", '(f, delimiter=";")'), EUROPEAN],
])("nothing is said of %s", async (_, code, text) => {
  expect((await run(code, [dropped("t.csv", text)])).fileReport).toEqual({ madeUp: [], unread: [], misread: [] });
});
