import { deleteDB } from "idb";
import { afterEach, expect, test, vi } from "vitest";
import { NO_PINS } from "../engine/result";
import { openDrafts } from "./draft";
import { EXAMPLE } from "./example";
import { openHistory } from "./history";

const DATABASE = "history-under-test";
const unexpected = (notice: string) => expect.fail(notice);
const draft = (paste: string) => ({ paste, pins: NO_PINS });

/** The sessionStorage of one tab. */
function newTab(items = new Map<string, string>()) {
  const storage = { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
  const open = () => openDrafts(unexpected, undefined, () => storage as unknown as Storage);
  return { open, duplicate: () => newTab(new Map(items)) };
}

const refuse = (name: string) => () => {
  throw new DOMException("No.", name);
};

afterEach(async () => {
  vi.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  await deleteDB(DATABASE);
});

test("each tab gets its own draft back after a reload, and a new tab gets the latest", () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(1);
  const first = newTab();
  const page = first.open();
  page.save(draft("a = 0"));
  const second = first.duplicate();
  const copy = second.open();
  now.mockReturnValue(2);
  page.save(draft("a = 1"));
  now.mockReturnValue(3);
  copy.save(draft("b = 2"));
  expect([first, second, newTab()].map((tab) => tab.open().load()?.paste)).toEqual(["a = 1", "b = 2", "b = 2"]);
  expect(page.list().map(({ paste }) => paste)).toEqual(["b = 2", "a = 1"]);
});

test("reloading leaves no trail of drafts, and a damaged one is passed over", () => {
  localStorage.setItem("understudy.draft.damaged", "{");
  const tab = newTab();
  for (const paste of ["a", "ab", "abc"]) tab.open().save(draft(paste));
  expect(newTab().open().list()).toMatchObject([{ paste: "abc" }]);
});

test("the history lists, searches, opens and deletes, across two tabs", async () => {
  const [one, two] = [openHistory(unexpected, DATABASE), openHistory(unexpected, DATABASE)];
  await Promise.all([one.save(EXAMPLE), two.save({ ...EXAMPLE, paste: "\n  Total = 1\n" }), two.save(EXAMPLE)]);
  expect(await one.list()).toHaveLength(2);
  expect(await one.list("total 1")).toMatchObject([{ title: "Total = 1", verdict: "runs" }]);
  const id = (await one.list("COUNT"))[0]?.id ?? "";
  expect(await two.open(id)).toEqual(EXAMPLE);
  await two.remove(id);
  expect(await one.open(id)).toBeNull();
  expect(await one.list()).toMatchObject([{ title: "Total = 1" }]);
});

test.each([
  ["SecurityError", /blocks storage/],
  ["QuotaExceededError", /is full/],
])("after a %s there is one notice each for the draft and the history", async (name, notice) => {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(refuse(name));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(refuse(name));
  const notices: string[] = [];
  const drafts = openDrafts((text) => notices.push(text));
  const history = openHistory((text) => notices.push(text), DATABASE);
  for (const paste of ["a", "b"]) {
    drafts.save(draft(paste));
    await history.save({ ...EXAMPLE, paste });
  }
  expect(notices).toEqual([expect.stringMatching(notice), expect.stringMatching(notice)]);
  expect([drafts.load(), await history.list()]).toEqual([null, []]);
});

test("storage that cannot even be named gives no draft", () => {
  expect(openDrafts(unexpected, refuse("SecurityError"), refuse("SecurityError")).load()).toBeNull();
});
