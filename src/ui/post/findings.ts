// What the post itself lets the headline say: of its answers, its output and its data.

import { describeChecks, describeData } from "../../engine/post/sentences";
import type { Result } from "../../engine/result";
import { type Look, VERDICTS } from "../result/verdicts";
import { count } from "../text";

type Finding = (Look & { sentence: string }) | undefined;

/** A reply that the post shows is no stand-in to its reader. */
const isFaked = ({ basis, steps }: Result) => basis === "stand-in" && steps.some(({ trust }) => trust === "stand-in");

export function answersCompared(result: Result, isChosen: boolean): Finding {
  const { alternatives = [], part } = result;
  const shown = alternatives.find((answer) => answer.part === part);
  if (alternatives.length < 2 || !shown || isChosen || isFaked(result)) return undefined;
  const all = alternatives.length;
  const failing = alternatives.filter(({ verdict }) => verdict !== "runs").length;
  const results = new Set(alternatives.flatMap(({ agreesWith }) => agreesWith ?? [])).size;
  const right = alternatives.filter(({ isExpected }) => isExpected).length;
  const every = all === 2 ? "Both answers" : `All ${all} answers`;
  const some = (n: number, one: string, many: string) =>
    n === all ? `${every} ${many}` : `${n} of ${all} answers ${n === 1 ? one : many}`;
  const sentence = `Each ran afresh on the question's set-up. The timeline and the output are those of ${shown.label}.`;
  const found = (title: string, isGood: boolean): Finding => {
    const isMadeUp = alternatives.some((answer) => answer.isMadeUp);
    const look = isGood && !isMadeUp ? VERDICTS.runs : ({ tone: "warn", icon: "alert" } as const);
    return { ...look, title, sentence: isMadeUp ? `${sentence} Some values are made up.` : sentence };
  };
  if (alternatives.some(({ isExpected }) => isExpected !== null)) {
    return found(
      right === 0 ? "No answer gives the expected output" : `${some(right, "gives", "give")} the expected output`,
      right === all,
    );
  }
  if (results > 1) return found(`The answers give ${count(results, "different result")}`, false);
  if (failing > 0) return found(some(failing, "fails", "fail"), false);
  return found(alternatives.every(({ agreesWith }) => agreesWith) ? `${every} agree` : `${every} run`, true);
}

export function outputChecked(result: Result): Finding {
  const { verdict, outputChecks = [], postData = [] } = result;
  if (isFaked(result)) return undefined;
  // A difference that made-up values or chance may explain is no news.
  if (verdict !== "runs" || outputChecks.length === 0 || outputChecks.some(({ difference }) => difference?.excuse))
    return undefined;
  const differing =
    outputChecks.find(({ difference, isWanted }) => difference && !isWanted) ??
    outputChecks.find(({ difference }) => difference);
  const what = (differing ?? outputChecks.at(-1))?.isWanted ? "the expected output" : "the author's output";
  const sentence = [describeData(postData), describeChecks(outputChecks)].filter(Boolean).join(" ");
  return differing
    ? { title: `Differs from ${what}`, tone: "warn", icon: "alert", sentence }
    : { ...VERDICTS.runs, title: `Matches ${what}`, sentence };
}

export function ranOnPostData(result: Result): Finding {
  const { verdict, postData = [], summary } = result;
  if (verdict !== "runs" || isFaked(result) || postData.length === 0) return undefined;
  const nouns = new Set(postData.map(({ noun }) => noun));
  const what = postData.length === 1 ? [...nouns][0] : "data";
  return { ...VERDICTS.runs, title: `Ran on the post's ${what}`, sentence: summary };
}
