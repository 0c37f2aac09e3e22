// What format 2 once wrote. These must go on opening: add new examples, and never edit these.

import { deleteDB, openDB } from "idb";
import { expect, onTestFinished, test } from "vitest";
import { openDrafts } from "./draft";
import { readSessionFile } from "./file";
import BROWSER from "./frozen-2.browser.txt?raw";
import FILE from "./frozen-2.understudy?raw";
import { openHistory } from "./history";
import { decodeLink } from "./link";
import { pastSessions } from "./past";

const UNRUN_LINK = "#u2.2a.QxgL6UyAF2CoJ2Wm6yUXl6lr6oFX5oAn_IpTS0qAoVcMilbQqhyQ_0uKSlNB4ZOaVuIPzKnAVA7VCQxEAA.06bb9fd5";

test("a session file with every key that format 2 added", async () => {
  const { pins, settings } = JSON.parse(FILE).record;
  expect(await readSessionFile(new Blob([FILE]))).toMatchObject({
    pins,
    settings,
    moment: 3,
    result: {
      basis: "guessed",
      limit: { kind: "files", line: 2 },
      files: [{ path: "data/名前.txt" }, { path: "shapes.py", text: "SIDES = 4\n", isPasted: true }],
    },
  });
});

test("a link with no result, from which a file was left out", () => {
  expect(decodeLink(UNRUN_LINK)).toMatchObject({
    paste: "print(open('big.csv').read())",
    settings: { strict: true },
    leftOut: ["big.csv"],
  });
});

async function createDatabase(name: string, stores: [name: string, keyPath: string | null, rows: object][]) {
  onTestFinished(() => deleteDB(name));
  const database = await openDB(name, 1, {
    upgrade(fresh) {
      for (const [store, keyPath, rows] of stores) {
        const created = fresh.createObjectStore(store, { keyPath });
        for (const [key, row] of Object.entries(rows)) void created.put(row, keyPath ? undefined : key);
      }
    },
  });
  database.close();
}

test("all that one browser had stored", async () => {
  const stored = JSON.parse(BROWSER);
  onTestFinished(() => sessionStorage.clear());
  Object.assign(sessionStorage, stored.sessionStorage);
  await createDatabase("frozen-2-drafts", [
    ["drafts", "key", stored.drafts],
    ["files", null, stored.files],
  ]);
  await createDatabase("frozen-2-history", [
    ["entries", "id", stored.entries],
    ["records", null, stored.records],
  ]);
  const drafts = openDrafts(expect.fail, { name: "frozen-2-drafts" });
  const history = openHistory(expect.fail, "frozen-2-history");
  const pins = {
    values: { price: { code: "2.5" } },
    files: [{ path: "notes.txt", droppedAs: "mine.txt", text: "crème 🐍" }],
    stdin: "3",
  };
  const settings = { timeLimitMs: 30_000, description: "one number", seed: 1 };
  const session = { pins, settings, result: { verdict: "runs", stdin: "3\n" } };

  expect(await drafts.load()).toMatchObject({ strict: true, exercise: { tests: "assert double(2) == 4" } });
  const rows = pastSessions(await history.list(), await drafts.list());
  expect(rows).toHaveLength(6);
  const [seeded] = rows.filter(({ choices }) => choices.includes("seed 1"));
  expect(await drafts.open(seeded.drafts[0])).toMatchObject({ pins, ...settings });
  expect(await history.open(seeded.key)).toMatchObject(session);
  expect(decodeLink(stored.link)).toMatchObject(session);
});
