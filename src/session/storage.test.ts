import { deleteDB, openDB } from "idb";
import { afterEach, expect, test, vi } from "vitest";
import { NO_PINS } from "../engine/result";
import { newDocument } from "./document";
import { asDraft, openDrafts } from "./draft";
import { openHistory } from "./history";
import { matches, pastSessions } from "./past";
import { EXAMPLE } from "./testing";

const DATABASE = "history-under-test";
const DRAFTS = "drafts-under-test";
const unexpected = (notice: string) => expect.fail(notice);
const draft = (text: string) => newDocument({ text });

/** The sessionStorage of one tab. */
function newTab(items = new Map<string, string>()) {
  const storage = { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
  const open = () => openDrafts(unexpected, { name: DRAFTS, tab: () => storage as unknown as Storage });
  return { open, duplicate: () => newTab(new Map(items)) };
}

const refuse = (name: string) => () => {
  throw new DOMException("No.", name);
};

afterEach(async () => {
  vi.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  await Promise.all([deleteDB(DATABASE), deleteDB(DRAFTS)]);
});

/** Opens the tab's document and types over its text. */
async function retype(tab: ReturnType<typeof newTab>, text: string): Promise<void> {
  const page = tab.open();
  await page.save({ ...((await page.load()) ?? draft("")), text });
}

test("each tab gets its own draft back after a reload, and a new tab gets the latest", async () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(1);
  const first = newTab();
  const [page, doc] = [first.open(), draft("a = 0")];
  await page.save(doc);
  const second = first.duplicate();
  now.mockReturnValue(2);
  await page.save({ ...doc, text: "a = 1" });
  now.mockReturnValue(3);
  await retype(second, "b = 2");
  const loaded = await Promise.all([first, second, newTab()].map((tab) => tab.open().load()));
  expect(loaded).toMatchObject([{ text: "a = 1" }, { text: "b = 2" }, { text: "b = 2" }]);
  expect(await page.list()).toMatchObject([{ paste: "b = 2" }, { paste: "a = 1" }]);
});

test("reloading leaves no trail of drafts, and a damaged one is passed over", async () => {
  localStorage.setItem("understudy.draft.damaged", "{");
  const tab = newTab();
  for (const text of ["a", "ab", "abc"]) await retype(tab, text);
  expect(await newTab().open().list()).toMatchObject([{ paste: "abc" }]);
});

test("a large file is stored once, comes back after a reload, and goes with the last draft that holds it", async () => {
  const file = { path: "large.csv", text: "1\n".repeat(4_000_000) };
  const tab = newTab();
  await tab.open().save(newDocument({ text: "a", pins: { ...NO_PINS, files: [file] }, timeLimitMs: 30_000 }));
  await retype(tab, "ab");
  const page = tab.open();
  await page.tidy();
  const doc = await page.load();
  expect([doc?.text, doc?.timeLimitMs, doc?.pins.files[0]?.text === file.text]).toEqual(["ab", 30_000, true]);

  const database = await openDB(DRAFTS);
  expect(await database.count("files")).toBe(1);
  await Promise.all((await page.list()).map(page.remove));
  await page.tidy();
  expect(await database.count("files")).toBe(0);
  database.close();
});

test("the history lists, opens, deletes and restores, across two tabs", async () => {
  const [one, two] = [openHistory(unexpected, DATABASE), openHistory(unexpected, DATABASE)];
  await Promise.all([one.save(EXAMPLE), two.save({ ...EXAMPLE, paste: "\n  Total = 1\n" }), two.save(EXAMPLE)]);
  expect(await one.list()).toHaveLength(2);
  const [entry] = (await one.list()).filter(({ paste }) => paste === EXAMPLE.paste);
  expect(await two.open(entry.id)).toEqual(EXAMPLE);
  const restore = await two.remove(entry);
  expect(await one.open(entry.id)).toBeNull();
  expect(await one.list()).toHaveLength(1);
  await restore();
  expect(await one.open(entry.id)).toEqual(EXAMPLE);
});

test("past sessions that start alike show the line and the choices that tell them apart", () => {
  const start = "import math\nimport os\nradius = 2\nunit = 'cm'\n";
  const docs = [
    newDocument({ text: `${start}print(math.pi * radius ** 2)\nprint(unit)` }),
    newDocument({ text: `${start}print(math.tau * radius)\nprint(unit)` }),
    newDocument({ text: `${start}print(math.tau * radius)\nprint(unit)`, pins: { ...NO_PINS, stdin: "4\n5\n" } }),
  ];
  const rows = pastSessions(
    [],
    [...docs, docs[0]].map((doc) => ({ ...asDraft(doc), savedAt: 0 })),
  );
  expect(rows).toMatchObject([
    { excerpt: ["radius = 2", "print(math.pi * radius ** 2)"], choices: [] },
    { excerpt: ["radius = 2", "print(math.tau * radius)"], choices: [] },
    { excerpt: ["radius = 2", "print(math.tau * radius)"], choices: ["input `4, 5`"] },
  ]);
  expect(rows.map((row) => matches(row, "TAU input"))).toEqual([false, false, true]);
});

test.each([
  ["SecurityError", /blocks storage/],
  ["QuotaExceededError", /is full/],
])("after a %s there is one notice each for the draft and the history", async (name, notice) => {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(refuse(name));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(refuse(name));
  const notices: string[] = [];
  const drafts = openDrafts((text) => notices.push(text), { name: DRAFTS });
  const history = openHistory((text) => notices.push(text), DATABASE);
  for (const paste of ["a", "b"]) {
    await drafts.save(draft(paste));
    await history.save({ ...EXAMPLE, paste });
  }
  expect(notices).toEqual([expect.stringMatching(notice), expect.stringMatching(notice)]);
  expect([await drafts.load(), await history.list()]).toEqual([null, []]);
});

test("a tab whose storage cannot even be named gets no draft", async () => {
  expect(await openDrafts(unexpected, { name: DRAFTS, tab: refuse("SecurityError") }).load()).toBeNull();
});
