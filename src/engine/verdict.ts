import { exportsOf, WINDOWS_ONLY } from "../knowledge/imports";
import { isMemberToday } from "../knowledge/members";
import { nameOf, ticked } from "../values/describe";
import { misspellingOf } from "../values/misspelling";
import { unique } from "../values/spot";
import { type Attempt, ended, isMissing, SUPPLIED } from "./attempt";
import type { Verdict } from "./result";
import type { Situation } from "./rule";
import type { Workbench } from "./workbench";

export interface Judgement {
  verdict: Verdict;
  blame: string | null;
  misspelt?: string;
}

/** A missing part of the world is never the snippet's own bug. */
const WORLD = ["OSError", "EOFError", "ModuleNotFoundError", "SystemExit", "OutcomeException"];
/** Modules that are smaller in the browser than elsewhere. */
const PLATFORM =
  /^(os|posix|sys|ssl|signal|socket|time|ctypes|select|mmap|locale|resource|multiprocessing|threading|hashlib)\b/;

const stuck = (blame: string): Judgement => ({ verdict: "stuck", blame });
const bug = (blame: string): Judgement => ({ verdict: "bug", blame });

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
  const bound =
    source.scopes.variableOf(blame.node)?.bindings.length ||
    source.all("delete_statement").some(({ text }) => text.includes(failure.name ?? ""));
  return bound
    ? bug(`The snippet itself decides where \`${failure.name}\` has a value, and here it has none.`)
    : stuck(`No value that we tried for \`${failure.name}\` helped.`);
}

function ofTheValues({ failure, blame, context, pins, source }: Situation, { dropped }: Attempt): Judgement {
  const suspects = blame.suspects();
  const names = unique(suspects.map(({ supply, site }) => nameOf(supply, site)));
  const pinned = unique(suspects.filter(({ supply }) => supply.pinned).map(({ supply }) => supply.name));
  if (pinned.length) return stuck(`The failure comes from ${ticked(pinned)}, which you pinned. We never change a pin.`);
  const reads =
    blame.depth === "value"
      ? blame
          .trail()
          .filter(({ type }) => type === "call")
          .map(({ text }) => text)
          .join(" ")
      : "";
  if (pins.stdin !== null && /input\(|stdin/.test(reads))
    return stuck("The failure comes from the input that you pinned. We never change a pin.");
  const files = context.files.filter(({ path }) => reads.includes(path.split("/").at(-1) || path));
  const pinnedFile = files.find((file) => pins.files.includes(file));
  if (pinnedFile)
    return stuck(`The failure comes from \`${pinnedFile.path}\`, which you pinned. We never change a pin.`);
  const modules = context.supplies.filter(({ role }) => role === "module").map(({ name }) => name);
  const fromModule =
    !failure.message.includes("'module'") &&
    !suspects.length &&
    blame.operands.some((node) => modules.includes(source.qualified(node).split(".")[0] ?? ""));
  const standIn = fromModule || blame.mentionsStandIn() || blame.isStandIn(failure.obj);
  if (standIn || files.length)
    return stuck(`It fails on something that we made up${names.length ? `: ${names.slice(0, 3).join(", ")}` : ""}.`);
  if (!suspects.length) {
    return bug(
      context.supplies.length
        ? "Nothing that we made up decides this: it comes from the snippet's own values."
        : "We made nothing up: it comes from the snippet's own values.",
    );
  }
  const retyped = dropped.filter(({ patch }) => patch.retypes);
  const unmoved = (id: string) =>
    retyped.filter(({ patch, unchanged }) => patch.subject === id && unchanged).length > 1;
  const typeError = /^(TypeError|AttributeError)$/.test(failure.type);
  if (typeError && suspects.every(({ site, exact }) => !exact && !site.fixed && unmoved(site.owner))) {
    return bug(`We tried other values for ${names.slice(0, 3).join(", ")}, and the very same error came back.`);
  }
  return stuck(
    `It fails on ${names.slice(0, 3).join(", ")}, which we made up, and no other value that we tried helped.`,
  );
}
