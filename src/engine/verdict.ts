import { exportsOf, isStandard, WINDOWS_ONLY } from "../libraries/imports";
import { hasMember, isMemberToday } from "../libraries/members";
import { removal } from "../libraries/removed";
import { ticked } from "../values/describe";
import { misspellingOf } from "../values/misspelling";
import { outOfScope } from "../values/out-of-scope";
import { type Attempt, ended, isMissing, SUPPLIED } from "./attempt";
import { bug, type Judgement, stuck } from "./judgement";
import type { Situation } from "./rule";
import { ofTheValues } from "./verdict-on-values";
import type { Workbench } from "./workbench";

/** A missing part of the world is never the snippet's own bug. */
const WORLD = ["OSError", "EOFError", "ModuleNotFoundError", "SystemExit", "OutcomeException"];
/** Modules that are smaller in the browser than elsewhere. */
const PLATFORM =
  /^(os|posix|sys|ssl|signal|socket|time|ctypes|select|mmap|locale|resource|multiprocessing|threading|hashlib)\b/;

export function judge(bench: Workbench, attempt: Attempt): Judgement {
  const { failure } = attempt.outcome;
  if (ended(attempt)) return { verdict: "runs", blame: null };
  if (attempt.outcome.limit || !failure) return { verdict: "limit", blame: null };
  const situation = bench.situation(attempt, failure);
  return ofTheWorld(situation) ?? ofAName(situation, attempt) ?? ofTheValues(situation, attempt);
}

function ofTheWorld({ failure, blame, context, source }: Situation): Judgement | undefined {
  if (failure.lacks)
    return stuck(
      `It needs something that a browser does not have (${failure.lacks === "other" ? failure.type : failure.lacks}).`,
    );
  const last = failure.frames.at(-1)?.file ?? SUPPLIED;
  if (!blame.node || last === SUPPLIED || (last !== "main.py" && /^[^/<]/.test(last) && last.endsWith(".py"))) {
    const pinned = context.supplies.filter((supply) => supply.pinned).map(({ name }) => name);
    return stuck(
      pinned.length && last === SUPPLIED
        ? `It failed in a supplied line. Check what you pinned: ${ticked(pinned)}.`
        : "It failed inside something that we supplied.",
    );
  }
  const misuse = failure.type === "UnsupportedOperation";
  const unported = failure.type === "NotImplementedError" && last !== "main.py";
  const worldly = !misuse && failure.classes.some((name) => WORLD.includes(name));
  if (worldly || unported || (failure.cause && isMissing(failure.cause)))
    return stuck("It needs a part of the outside world that we could not make up.");
  const evaluated = context.supplies.length > 0 && failure.frames.some(({ file }) => file === "<string>");
  if (evaluated) return stuck("It failed inside evaluated text, where we cannot tell what is to blame.");
  if (/^(multiprocessing|_understudy|probe)\./.test(failure.obj?.type ?? "") && failure.name?.startsWith("_"))
    return stuck("It reaches into a part of Python that the sandbox only imitates.");
  if (
    failure.type === "AttributeError" &&
    failure.obj?.type.includes(".") &&
    isMemberToday(failure.obj.classes, failure.name ?? "")
  ) {
    return stuck(`This copy of the library lacks \`${failure.name}\`, which a newer one has.`);
  }
  const module =
    failure.obj?.type === "module" ? failure.obj.name : failure.type === "ImportError" ? failure.name : undefined;
  if (module === undefined)
    return failure.type === "ImportError" ? stuck("An import failed here that may work elsewhere.") : undefined;
  const supplied = context.supplies.some(({ role, name }) => role === "module" && name === module.split(".")[0]);
  const member = failure.type === "ImportError" ? /name '(\w+)'/.exec(failure.message)?.[1] : failure.name;
  if (module === "main")
    return stuck("The snippet imports a `main` module of its own, and the completed program has that name.");
  if (supplied) return stuck(`\`${module}\` is a stand-in, and lacks what the code needs.`);
  const own =
    source.imports.some((entry) => entry.module.split(".")[0] === module.split(".")[0]) || module in context.imports;
  // `socket.recv()` is as likely to mean a variable, or another library's module, whose line was left out.
  const isGuess = context.imports[module] === `import ${module}` && isStandard(module);
  if (
    isGuess &&
    !failure.suggestion &&
    !removal([module], member ?? "") &&
    !hasMember(`${module}.${module}`, member ?? "")
  )
    return stuck(`We took \`${module}\` for the module, which has no \`${member}\`, and no other value helped.`);
  const elsewhere =
    WINDOWS_ONLY.has(`${module}.${member}`) ||
    (exportsOf(module)?.has(member ?? "") ?? (PLATFORM.test(module) || !own));
  return elsewhere || !member
    ? stuck(`This copy of \`${module}\` lacks \`${member}\`, which other copies have.`)
    : undefined;
}

function ofAName({ failure, blame, source, pins, outcome }: Situation, attempt: Attempt): Judgement | undefined {
  if (failure.type === "SyntaxError" && !outcome.reached.length) {
    return attempt.context.wrapper.function
      ? stuck("This fragment does not fit in the function that we put around it.")
      : bug("Python refuses this line before anything runs.");
  }
  if (!failure.classes.includes("NameError") || !failure.name || !blame.node) return undefined;
  const meant = pins.supply.includes(failure.name) ? undefined : misspellingOf(source, blame.node);
  if (meant)
    return {
      ...bug(`\`${failure.name}\` is one slip away from \`${meant}\`, so we did not make it up.`),
      misspelt: failure.name,
    };
  const hidden = pins.supply.includes(failure.name) ? undefined : outOfScope(source, blame.node);
  if (hidden)
    return {
      ...bug(`The snippet has its own \`${failure.name}\`, out of this line's reach, so we did not make up another.`),
      misspelt: failure.name,
    };
  const bound =
    source.scopes.variableOf(blame.node)?.bindings.length ||
    source.all("delete_statement").some(({ text }) => text.includes(failure.name ?? ""));
  return bound
    ? bug(`The snippet itself decides where \`${failure.name}\` has a value, and here it has none.`)
    : stuck(`No value that we tried for \`${failure.name}\` helped.`);
}
