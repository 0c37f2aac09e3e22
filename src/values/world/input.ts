import { TEXTS, TYPE_WORDS, wordsOf } from "../../libraries/names";
import { givesUp } from "../../python/guards";
import { argumentsOf, calledName, isDisplay, literalsIn, operatorOf, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { ancestor, field, type Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH } from "../../python/uses";
import { isRelation, throughCopies } from "../from-uses";
import { cycle, times, unique } from "../lists";
import { needsOf } from "../needs";
import { list, type Shape, scalar } from "../shape";
import type { Slot } from "../slot";

const LEAVING = words("q quit exit done stop end n no x bye");
/** Answers that commonly end a loop, for when the code names none. */
const LAST_RESORTS = ["", "0", "-1", "q", "n"];
/** Ordinary answers given in a loop before we try to leave it. */
const ORDINARY = 12;

/** What the code compares an answer with, those that leave a loop last. */
function optionsFor(answer: Usage): { text: string; leaves: boolean; validates: boolean }[] {
  const { source } = answer;
  const numbers = answer
    .all("argument")
    .filter((use) => ["int", "float", "eval"].includes(use.callee))
    .map((use) => Usage.of(source, use.node));
  const usage = throughCopies(answer).with(...numbers);
  const tests = [...usage.all("operator").filter((use) => isRelation(use.op)), ...usage.all("within")];
  const options = tests.flatMap(({ node, other }) => {
    const test = ancestor(node, "if_statement", "elif_clause", "while_statement");
    const value = other && source.resolve(other);
    const texts =
      value && (value.type === "string" || !operatorOf(node).endsWith("in") || isDisplay(value))
        ? literalsIn(value).slice(0, 1).map(String)
        : [];
    return texts.map((text) => ({
      text,
      // Such a test turns an answer away, and the value that it names gets past it.
      validates: !["==", "in"].includes(operatorOf(node)) && test?.type !== "while_statement",
      leaves:
        LEAVING.includes(text.toLowerCase()) ||
        (test !== undefined && (test.type === "while_statement" || givesUp(test))),
    }));
  });
  const firsts = options.filter(
    ({ text }, i) => options.findIndex((other) => other.text === text) === i && !text.includes("\n"),
  );
  return firsts.sort((a, b) => Number(a.leaves) - Number(b.leaves));
}

function nameFor(usage: Usage, call: Node | undefined): string {
  const prompt = wordsOf(stringOf(call && argumentsOf(call)[0]) ?? "").filter((word) => word.length > 2);
  const holder = call && ancestor(call, "assignment")?.children[0]?.text;
  const telling = [...wordsOf(holder ?? "").filter((word) => word.length > 2), ...prompt].find(
    (word) => TEXTS.has(word) || TYPE_WORDS.has(word),
  );
  return telling ?? usage.names[0] ?? "answer";
}

/** The reads that see an answer only when its loop comes round again, as in `while word != "stop": word = input()`. */
function nextTurn(source: Source, call: Node | undefined): Usage {
  const assignment = call && ancestor(call, "assignment");
  const [target, loop] = [field(assignment, "left"), call && ancestor(call, "while_statement")];
  const reads = target && loop ? (source.scopes.variableOf(target)?.reads ?? []) : [];
  return new Usage(
    source,
    reads.filter(({ start }) => loop && target && loop.start < start && start < target.start),
  );
}

const MAX_GUESSES = 1000;

/** Where an answer must equal a random number: all that it can be, halving the range, so that any draw is found. */
export function guessesFor(answer: Usage): string[] {
  const { source } = answer;
  const numbers = answer
    .all("argument")
    .flatMap(({ callee, node }) => (callee === "int" ? Usage.of(source, node) : []));
  const draws = answer
    .with(...numbers)
    .all("operator")
    .flatMap(({ other }) => (other ? source.resolve(other) : []));
  const draw = draws.find((node) => ["randint", "randrange"].includes(calledName(node)));
  const bounds = (draw ? argumentsOf(draw) : []).map((node) => Number(source.constant(node)));
  const [low = Number.NaN, high = Number.NaN] = bounds.length === 1 ? [0, ...bounds] : bounds;
  const ranges = high - low < MAX_GUESSES ? [[low, high] as const] : [];
  const guesses: string[] = [];
  for (const [from, to] of ranges) {
    if (from > to) continue;
    const middle = Math.floor((from + to) / 2);
    guesses.push(String(middle));
    ranges.push([from, middle - 1], [middle + 1, to]);
  }
  return guesses;
}

/** The answers to one `input()` call, in the order in which it gets them. */
export function makeAnswers(slot: Slot): Shape {
  const { usage } = slot;
  const [call] = usage.nodes;
  const inLoop = call !== undefined && ancestor(call, "while_statement") !== undefined;
  const options = optionsFor(usage.with(nextTurn(usage.source, call)));
  const guesses = guessesFor(usage);
  const planned = inLoop ? unique(options.map(({ text }) => text)) : [];
  const name = nameFor(usage, call);
  // Answers to different questions differ.
  const first = call ? usage.source.calls(/^(raw_)?input$/).indexOf(call) : 0;
  const answers = times(needsOf(slot).size ?? 1, (turn) => {
    const ordinary = slot.part(EACH, usage, {
      name,
      index: (planned.length ? 0 : Math.max(first, 0)) + turn,
      only: ["str"],
    });
    if (guesses.length) return scalar(cycle(guesses, turn));
    if (!inLoop || (turn === 0 && slot.isConstrained(EACH))) return ordinary;
    const isValidated = options.length > 0 && options.every(({ validates, leaves }) => validates && !leaves);
    if (isValidated && turn < ORDINARY) return scalar(planned[turn % planned.length] ?? "");
    const menu = options.some(({ leaves }) => !leaves) ? planned : [null, ...planned];
    const text =
      turn < menu.length
        ? menu[turn]
        : turn < (planned.length ? 3 : ORDINARY)
          ? null
          : LAST_RESORTS[turn % LAST_RESORTS.length];
    return typeof text === "string" ? scalar(text) : ordinary;
  });
  return list(answers);
}
