// Random sequences of what a user does, against the real store and the real storage.
// Each thing that the user enters holds a word of its own, by which it is looked for afterwards.

import fc from "fast-check";
import { deleteDB } from "idb";
import { afterAll, expect, test, vi } from "vitest";
import { complete } from "../../engine/testing";
import { NO_FIX } from "../../fix/report";
import { testTools } from "../../fix/testing";
import type { Service } from "../../service/service";
import type { UserDocument } from "../../session/document";
import { encodeLink } from "../../session/link";
import { EXAMPLE } from "../../session/testing";
import { openFiles } from "../editor/open-file";
import { pasteInto, replaceWithPaste } from "../editor/paste";
import { applyFix } from "../fix/store";
import { provideService } from "../service";
import { drafts, openOwnWork, pastRuns, startKeeping } from "../share/keep";
import { listPast, openPast } from "../share/past-sessions";
import { useApp } from ".";
import { load, pin, redo, typeInto, typePins, typeText, undo } from "./document";
import { supersede } from "./run";

/** A run ends only when a command says so, which keeps a sequence the same every time. */
let finishRun: (() => Promise<void>) | null = null;

provideService({
  complete: (paste, options) =>
    new Promise((resolve) => {
      finishRun = () => complete(paste, testTools(), options).then(resolve);
    }),
  run: () => new Promise(() => {}),
  fix: async () => NO_FIX,
} satisfies Partial<Service> as Service);

interface Model {
  /** What the user has entered, and has not taken back. */
  entered: Set<string>;
  words: number;
  /** What was on screen before a sender's session took its place. */
  beforeLink: string[];
}

const doc = (): UserDocument => useApp.getState().doc;
const wordsIn = (value: unknown): string[] => [...new Set(JSON.stringify(value ?? null).match(/mine\d+z/g))].sort();
const onScreen = () => wordsIn(doc());
const isSenders = () => doc() === useApp.getState().sent;

async function inPastSessions(): Promise<string[]> {
  const rows = await listPast();
  const opened = rows.map(({ entry, drafts: [draft] }) => (entry ? pastRuns.open(entry.id) : drafts.open(draft)));
  return wordsIn(await Promise.all(opened));
}

let stopKeeping = () => {};

async function openPage(): Promise<void> {
  stopKeeping();
  supersede();
  useApp.setState(useApp.getInitialState(), true);
  stopKeeping = await startKeeping();
}

function goTo(fragment: string): void {
  history.replaceState(null, "", location.pathname + location.search + fragment);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function pasteAtEnd(text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  pasteInto(new ClipboardEvent("paste", { clipboardData }), { selected: "", insert: (pasted) => doc().text + pasted });
}

type Command = fc.AsyncCommand<Model, null>;

function command(name: string, act: (model: Model) => unknown, check = () => true): Command {
  return {
    check,
    toString: () => name,
    async run(model) {
      await act(model);
      const kept = new Set([...onScreen(), ...wordsIn(useApp.getState().past.at(-1)), ...(await inPastSessions())]);
      expect([...model.entered].filter((word) => !kept.has(word))).toEqual([]);
    },
  };
}

/** The user enters a new word, which must then be on screen. A step that is not typing is undone whole. */
function entering(name: string, enter: (word: string) => unknown, how: "typed" | "step" = "step"): Command {
  return command(name, async (model) => {
    const word = `mine${model.words++}z`;
    const before = doc();
    await enter(word);
    model.entered.add(word);
    expect(onScreen()).toContain(word);
    if (how === "step") expect(useApp.getState().past.at(-1)?.doc).toBe(before);
  });
}

function opening(name: string, open: () => unknown): Command {
  return command(name, async (model) => {
    if (!isSenders()) model.beforeLink = onScreen();
    await open();
    await vi.waitFor(() => expect(isSenders() && doc().text).toBe(EXAMPLE.paste), { interval: 1 });
  });
}

function leavingLink(name: string, leave: () => unknown, check: () => boolean): Command {
  const act = async ({ beforeLink }: Model) => {
    await leave();
    await vi.waitFor(() => expect(isSenders()).toBe(false), { interval: 1 });
    if (beforeLink.length > 0) expect(onScreen()).toEqual(beforeLink);
  };
  return command(name, act, check);
}

/** Undo and Redo within one document are the user's own way to take something back. */
function stepping(name: string, step: () => void, back: () => void, check: () => boolean): Command {
  const act = (model: Model) => {
    const before = doc();
    step();
    const after = doc();
    back();
    expect(doc()).toBe(before);
    step();
    if (after.id === before.id) for (const word of wordsIn(before)) model.entered.delete(word);
    for (const word of onScreen()) model.entered.add(word);
    if (isSenders() && before !== after) model.beforeLink = wordsIn(before);
  };
  return command(name, act, check);
}

const LINK = encodeLink(EXAMPLE);
const fixTo = (code: string) => ({ code, before: doc().text, changes: [], tests: 0 });

const COMMANDS = [
  entering("type", (word) => typeText(`${doc().text}\n# ${word}`), "typed"),
  entering("type input", (word) => typePins("input", { stdin: (doc().pins.stdin ?? "") + word }), "typed"),
  entering("describe", (word) => typeInto("description", { description: doc().description + word }), "typed"),
  command("select all and type", () => typeText("x")),
  entering("paste over", (word) => replaceWithPaste(`import math\n${word} = 1\n`)),
  entering("paste into", (word) => pasteAtEnd(`\n${word} = 2\n`)),
  entering("drop code", (word) => openFiles(new File([`${word} = 3\n`], "code.py"))),
  entering("drop data", (word) => openFiles(new File([`${word}\n1\n`], `${word}.csv`))),
  entering("pin", (word) => pin({ values: { ...doc().pins.values, [word]: { code: "4" } } })),
  entering("apply a fix", (word) => void applyFix(fixTo(`${doc().text}\n${word} = 5\n`))),
  command("clear", () => load("")),
  stepping("undo", undo, redo, () => useApp.getState().past.length > 0),
  stepping("redo", redo, undo, () => useApp.getState().future.length > 0),
  opening("follow a link", () => goTo(LINK)),
  opening("paste a link", async () => {
    const before = doc();
    replaceWithPaste(`https://example.org/${LINK}`);
    await vi.waitFor(() => expect(doc()).not.toBe(before), { interval: 1 });
  }),
  leavingLink("back to my own work", openOwnWork, isSenders),
  leavingLink(
    "the browser's Back",
    () => goTo(""),
    () => location.hash !== "",
  ),
  command(
    "finish the run",
    () => finishRun?.(),
    () => useApp.getState().phase === "running",
  ),
  command("open a past session", async () => {
    const row = (await listPast()).at(-1);
    if (row) await openPast(row);
  }),
  command("reload", async () => {
    const [shown, own] = [onScreen(), !isSenders()];
    await openPage();
    if (own) expect(onScreen()).toEqual(shown);
  }),
];

async function forgetAll(): Promise<void> {
  stopKeeping();
  await drafts.list();
  history.replaceState(null, "", location.pathname + location.search);
  localStorage.clear();
  sessionStorage.clear();
  await Promise.all([deleteDB("understudy-drafts"), deleteDB("understudy-history")]);
}

afterAll(forgetAll);

test("whatever the user entered is on screen, one undo away, or in Past sessions", async () => {
  const sequences = fc.commands([fc.constantFrom(...COMMANDS)], { maxCommands: 40, size: "max" });
  await fc.assert(
    fc.asyncProperty(sequences, async (commands) => {
      await forgetAll();
      await openPage();
      const model: Model = { entered: new Set(), words: 0, beforeLink: [] };
      await fc.asyncModelRun(() => ({ model, real: null }), commands);
    }),
    { seed: 12, numRuns: 60 },
  );
});
