import { hasMember } from "../libraries/members";
import { guardsOf } from "../python/guards";
import { callOf, literalOf, receiverOf } from "../python/nodes";
import { nameOf, ticked } from "../values/describe";
import { unique } from "../values/spot";
import { JSON_TYPES } from "../values/types";
import type { Attempt } from "./attempt";
import type { Suspect } from "./blame";
import { bug, type Judgement, stuck } from "./judgement";
import type { Situation } from "./rule";

const REFUSED_TYPE = /^'(?:_io\.)?(\w+)' object has no attribute|(?:not|got) '?(?:_io\.)?(\w+)'?$/;
const HOLDS_NOTHING = /^(str|bytes|int|float|TextIOWrapper|Buffered\w+)$/;

/** Where a call refuses the type of its only variable argument, nothing inside that value is to blame. */
function suspectsOf({ failure, blame }: Situation): Suspect[] {
  const refused = REFUSED_TYPE.exec(failure.message)?.slice(1).find(Boolean) ?? "";
  const given = blame.operands.filter(
    (node) => literalOf(node) === undefined && !callOf(node) && blame.valueOf(node)?.type !== "module",
  );
  const [only] = given.length === 1 ? given : [];
  const isRefused = only && HOLDS_NOTHING.test(refused) && blame.valueOf(only)?.classes[0] === refused;
  return isRefused && blame.depth === "types" ? blame.suspects("type", given) : blame.suspects();
}

/** Whether the code asks parsed JSON for what no JSON value has. */
function isBeyondJson({ failure }: Situation, suspects: Suspect[]): boolean {
  const impossible =
    failure.type === "AttributeError"
      ? !JSON_TYPES.some((type) => hasMember(type, failure.name ?? ""))
      : /object is not callable/.test(failure.message);
  return (
    impossible &&
    failure.frames.at(-1)?.file === "main.py" &&
    suspects.every(({ supply: { shape } }) => shape.kind === "encoded" && shape.format === "json")
  );
}

function isFileMisuse({ failure, blame }: Situation): boolean {
  const receiver = blame.node && (receiverOf(blame.node) ?? blame.node);
  const isOurs = blame.suspects("type", receiver ? [receiver] : []).some(({ supply }) => supply.role !== "file");
  const misused = /^(I\/O operation on closed file|not (writable|readable)$)/.test(failure.message);
  return misused && failure.frames.at(-1)?.file === "main.py" && !isOurs;
}

/** A slice can lose a value on its way through a library, but text that we wrote still gives it away. */
function quotesOurText({ failure, source }: Situation, { rendered }: Attempt): boolean {
  const ours = [rendered.program, rendered.stdin, ...rendered.files.map(({ text }) => text ?? "")];
  const [, text] = (/^(Value|Key)Error$/.test(failure.type) && /'([^']{3,})'$/.exec(failure.message)) || [];
  return text !== undefined && !source.code.includes(text) && ours.some((one) => one.includes(text));
}

/** Whether a variable that starts as None would have been set, had something that we supplied been otherwise. */
function missesAssignment({ failure, blame, source, outcome }: Situation): boolean {
  const unset = failure.message.includes("NoneType")
    ? blame.operands.filter((node) => blame.valueOf(node)?.type === "NoneType")
    : [];
  const bindings = unset.flatMap((node) => source.scopes.reaching(node)).filter((binding) => binding !== null);
  const skipped = bindings.filter(({ node }) => !outcome.reached.includes(node.line));
  const conditions = skipped.flatMap(({ node }) => guardsOf(node)).map(({ condition }) => condition);
  return (
    blame.suspects("value", conditions).length > 0 || blame.trail(conditions).some(({ text }) => text === "sys.argv")
  );
}

/** Whether a failure in the snippet's own operations is its bug, or comes from what we supplied. */
export function ofTheValues(situation: Situation, attempt: Attempt): Judgement {
  const { failure, blame, context, pins, source } = situation;
  const suspects = suspectsOf(situation);
  const names = unique(suspects.map(({ supply, site }) => nameOf(supply, site)));
  const pinned = unique(suspects.filter(({ supply }) => supply.pinned).map(({ supply }) => supply.name));
  if (pinned.length) return stuck(`The failure comes from ${ticked(pinned)}, which you pinned. We never change a pin.`);
  if (isFileMisuse(situation))
    return bug("What the file holds does not matter: the snippet itself opens and closes it.");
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
  const listed = context.files.length > 0 && /\b(listdir|scandir|walk|i?glob|iterdir)\(/.test(reads);
  if (standIn || listed || files.length || quotesOurText(situation, attempt))
    return stuck(`It fails on something that we made up${names.length ? `: ${names.slice(0, 3).join(", ")}` : ""}.`);
  if (missesAssignment(situation))
    return stuck("A value is still None because our made-up values did not lead to the line that sets it.");
  if (!suspects.length) {
    return bug(
      context.supplies.length
        ? "Nothing that we made up decides this: it comes from the snippet's own values."
        : "We made nothing up: it comes from the snippet's own values.",
    );
  }
  if (isBeyondJson(situation, suspects)) return bug("We made up the JSON, but no JSON at all could do this.");
  const retyped = attempt.dropped.filter(({ patch }) => patch.retypes);
  const unmoved = (id: string) =>
    retyped.filter(({ patch, unchanged }) => patch.subject === id && unchanged).length > 1;
  // A table of another type has the same index, so trying types says nothing about it.
  const typeError = /^(TypeError|AttributeError)$/.test(failure.type) && !failure.obj?.classes.includes("Index");
  if (typeError && suspects.every(({ site, exact }) => !exact && !site.fixed && unmoved(site.owner))) {
    return bug(`We tried other values for ${names.slice(0, 3).join(", ")}, and the very same error came back.`);
  }
  return stuck(
    `It fails on ${names.slice(0, 3).join(", ")}, which we made up, and no other value that we tried helped.`,
  );
}
