// What format 1 once wrote. These must go on opening: add new examples, and never edit these.

import { deleteDB, openDB } from "idb";
import { expect, onTestFinished, test } from "vitest";
import { checksum } from "./bytes";
import dictionary from "./dictionary-1.txt?raw";
import { openDrafts } from "./draft";
import { EXAMPLE } from "./example";
import { readSessionFile } from "./file";
import FILE from "./frozen-1.understudy?raw";
import { openHistory } from "./history";
import { decodeLink } from "./link";

const LINK =
  "#u1.cb.lVpLDoIwEL0KYaUxQKLEuGHB0p0HcEH5mBiNJlITXXAAFyTcwNOx9wjOm4Hwi6I7oKXtTKfTefOmGVbABBL1XISxNVGP4ZRFXj5yW9_01pzaXKczRWpZeku52gwc2KSi4DjvTCKQ_cIA5KDgifvKQ4z5FmaWQcvHGp2mOqY1VyoQTrBqOOxhR8CEA8H_vosrdAj_oQU-S9gn-78Esc177GN-I-iNH7RxjqCbVkzRFI10Vdc4HD9WxutZ5N18DDm69quT6MhRdsjpyFClydLFr5uV14v0fknbfZN3TvLOu_I2Q34WVS4c3npPyAtc-WBCXN57hXbL2pFhDcmBTnS6FkcY8GCYcK1bvkJxpEA3nTKk3pFAEuKWu08iwchJo_pyTUYxwRiPTrPi2-AcSiEoFg7GJEpO6rI_w4S5Go_TDkbNWstZRiMUQbadvQE.d75c8a71";

const DRAFT =
  '{"key":"understudy.draft.1-2","savedAt":1,"paste":"x += 1","pins":{"values":{"x":{"type":"int"}},"files":[],"stdin":null,"supply":[],"skip":[]}}';

test("the dictionary has not changed", () => {
  expect(checksum(dictionary)).toBe("14bdc986");
});

test("a link", () => {
  expect(decodeLink(LINK)).toMatchObject(EXAMPLE);
});

test("a session file", async () => {
  expect(await readSessionFile(new Blob([FILE]))).toMatchObject(EXAMPLE);
});

test("a stored draft", () => {
  onTestFinished(() => localStorage.clear());
  localStorage.setItem("understudy.draft.1-2", DRAFT);
  expect(openDrafts(expect.fail).load()).toMatchObject({ paste: "x += 1", pins: { values: { x: { type: "int" } } } });
});

test("a stored history", async () => {
  const name = "frozen-history";
  onTestFinished(() => deleteDB(name));
  const entry = { id: "7", savedAt: 1, title: "x += 1", paste: "x += 1", verdict: "runs" };
  const database = await openDB(name, 1, {
    upgrade(fresh) {
      void fresh.createObjectStore("entries", { keyPath: "id" }).put(entry);
      void fresh.createObjectStore("records").put(JSON.parse(FILE).record, "7");
    },
  });
  database.close();
  const history = openHistory(expect.fail, name);
  expect(await history.list()).toEqual([entry]);
  expect(await history.open("7")).toMatchObject(EXAMPLE);
});
