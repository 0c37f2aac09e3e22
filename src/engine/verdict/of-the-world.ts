import { exportsOf, isStandard, WINDOWS_ONLY } from "../../libraries/imports";
import { hasMember, isMemberToday } from "../../libraries/members";
import { removedMember } from "../../libraries/removed";
import { findSupply } from "../../program/context";
import { missingExport } from "../../python/fault";
import { words } from "../../python/table";
import { givenBy } from "../../values/constraint";
import { ticked } from "../../values/describe";
import { isMissing } from "../failure";
import type { Situation } from "../rule";
import { type Judgement, stuck } from "./judgement";

const WORLD = ["OSError", "EOFError", "ModuleNotFoundError", "SystemExit", "OutcomeException"];
/** Modules that are smaller in the browser than elsewhere. */
const PLATFORM = words(
  "os posix sys ssl signal socket time ctypes select mmap locale resource multiprocessing threading hashlib",
);

/** A missing part of the world is never the snippet's own bug. */
export function ofTheWorld(situation: Situation): Judgement | undefined {
  const { failure, fault, incident, context } = situation;
  if (failure.lacks) {
    const lacked = failure.lacks === "other" ? failure.type : failure.lacks;
    return stuck(`It needs something that a browser does not have (${lacked}).`);
  }
  const last = failure.frames.at(-1);
  if (!incident.frames.length || last?.owner === "supplied") {
    const pinned = context.supplies.filter((supply) => givenBy(supply) === "pin").map(({ name }) => name);
    return pinned.length && last?.owner === "supplied"
      ? stuck(`It failed in a supplied line. Check what you pinned: ${ticked(pinned)}.`)
      : stuck("It failed inside something that we supplied.");
  }
  const isWorldly = incident.is(...WORLD) && !incident.is("UnsupportedOperation");
  const isUnported = incident.is("NotImplementedError") && !incident.isInSnippet;
  if (isWorldly || isUnported || (failure.cause && isMissing(failure.cause)))
    return stuck("It needs a part of the outside world that we could not make up.");
  if (context.supplies.length && failure.frames.some(({ owner }) => owner === "evaluated"))
    return stuck("It failed inside evaluated text, where we cannot tell what is to blame.");
  if (fault.kind === "attribute" && fault.owner.type.includes(".") && isMemberToday(fault.owner.classes, fault.name))
    return stuck(`This copy of the library lacks \`${fault.name}\`, which a newer one has.`);
  const lacked = missingExport(fault);
  if (lacked) return ofAModule(situation, ...lacked);
  return incident.is("ImportError") ? stuck("An import failed here that may work elsewhere.") : undefined;
}

function ofAModule({ fault, context, source }: Situation, module: string, member: string): Judgement | undefined {
  const [top = ""] = module.split(".");
  if (module === "main")
    return stuck("The snippet imports a `main` module of its own, and the completed program has that name.");
  if (findSupply(context, "module", top)) return stuck(`\`${module}\` is a stand-in, and lacks what the code needs.`);
  // `socket.recv()` is as likely to mean a variable, or another library's module, whose line was left out.
  const isGuess = context.imports[module] === `import ${module}` && isStandard(module);
  const isSlip = "near" in fault || removedMember([module], member) || hasMember(`${module}.${module}`, member);
  if (isGuess && !isSlip)
    return stuck(`We took \`${module}\` for the module, which has no \`${member}\`, and no other value helped.`);
  const isImported = source.imports.some((entry) => entry.module.split(".")[0] === top) || module in context.imports;
  const isElsewhere =
    WINDOWS_ONLY.has(`${module}.${member}`) ||
    (exportsOf(module)?.has(member) ?? (PLATFORM.includes(top) || !isImported));
  return isElsewhere ? stuck(`This copy of \`${module}\` lacks \`${member}\`, which other copies have.`) : undefined;
}
