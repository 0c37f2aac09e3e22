import type { Situation } from "../rule";
import { bug, type Judgement, stuck } from "./judgement";
import { ofTheWorld } from "./of-the-world";

/** With nothing supplied, every failure is the program's own, but for what this browser lacks. */
export function ofACompleteProgram(situation: Situation): Judgement {
  const { fault } = situation;
  if (fault.kind === "file")
    return stuck(`\`${fault.path}\` is not here, and no file is made up for a complete program.`);
  if (fault.kind === "module")
    return stuck(`This browser has no \`${fault.name}\`, and a complete program gets no stand-in.`);
  return ofTheWorld(situation) ?? bug("The program is taken as complete, so nothing was supplied.");
}
