// What format 1 once wrote. These must go on opening: add new examples, and never edit these.

import { deleteDB, openDB } from "idb";
import { expect, onTestFinished, test } from "vitest";
import { checksum } from "./bytes";
import dictionary from "./dictionary-1.txt?raw";
import { openDrafts } from "./draft";
import { readSessionFile } from "./file";
import BROWSER from "./frozen-1.browser.txt?raw";
import FILE from "./frozen-1.understudy?raw";
import { openHistory } from "./history";
import { decodeLink } from "./link";
import { pastSessions } from "./past";
import { EXAMPLE } from "./testing";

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

test("a stored draft", async () => {
  onTestFinished(() => localStorage.clear());
  localStorage.setItem("understudy.draft.1-2", DRAFT);
  expect(await openDrafts(expect.fail, { name: "frozen-drafts" }).load()).toMatchObject({
    text: "x += 1",
    pins: { values: { x: { type: "int" } } },
  });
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

test("all that one browser had stored, after some work in the first release", async () => {
  const stored = JSON.parse(BROWSER);
  const name = "frozen-browser";
  onTestFinished(() => {
    localStorage.clear();
    sessionStorage.clear();
    return deleteDB(name);
  });
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  const database = await openDB(name, 1, {
    upgrade(fresh) {
      const [entries, records] = [
        fresh.createObjectStore("entries", { keyPath: "id" }),
        fresh.createObjectStore("records"),
      ];
      for (const entry of stored.entries) void entries.put(entry);
      for (const [id, record] of Object.entries(stored.records)) void records.put(record, id);
    },
  });
  database.close();
  const [drafts, history] = [openDrafts(expect.fail, { name: "frozen-drafts" }), openHistory(expect.fail, name)];
  const pins = { values: { price: { code: "2.5" } }, files: [{ path: "café.txt", text: "crème 🐍" }], stdin: "3\n" };
  const session = { pins, result: { verdict: "runs", program: expect.stringContaining("price = 2.5"), stdin: "3\n" } };

  expect(await drafts.load()).toMatchObject({ text: "print('age: ' + 36)\n", timeLimitMs: 5000 });
  const [latest, unrun, finished, ...older] = pastSessions(await history.list(), await drafts.list());
  expect(latest).toMatchObject({ entry: { verdict: "bug" }, drafts: [{ paste: "print('age: ' + 36)\n" }] });
  expect(await drafts.open(unrun.drafts[0])).toMatchObject({ text: expect.stringMatching(/# never run$/), pins });
  expect(await history.open(finished.key)).toMatchObject(session);
  expect(older).toHaveLength(4);
  expect(decodeLink(stored.link)).toMatchObject(session);
});
