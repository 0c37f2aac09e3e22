import type { Context } from "../program/context";
import { replyFileIn } from "../program/render-reply";
import { guardsOf } from "../python/guards";
import { calledName, statementOf } from "../python/nodes";
import { field, type Node } from "../python/tree";
import { givenBy, isReal } from "../values/constraint";
import { unique } from "../values/lists";
import { doesWork, type Shape } from "../values/shape";
import type { Supply } from "../values/supply";
import type { Attempt } from "./attempt";
import type { Suspect } from "./incident";
import type { Basis, Pins, Trust } from "./result";
import type { Workbench } from "./workbench";

/** A reply is the user's own when they have given its body. */
const isMadeUp = ({ files }: Context, supply: Supply) =>
  !isReal(supply) && !(supply.role === "reply" && replyFileIn(files));

/** Whether set-ups have put real things in the place of all that a stand-in module would hold. */
function isSetUp(context: Context, name: string, shape: Shape): boolean {
  const defined = context.setUps.flatMap(({ module, defines = [] }) => (module === name ? defines : []));
  const members = shape.kind === "module" ? shape.members : [];
  return (
    members.length > 0 &&
    members.every(([member, value]) => defined.includes(member) || isSetUp(context, `${name}.${member}`, value))
  );
}

/** The supplies for which we wrote a function, class, module or reply. */
export const standInsOf = (context: Context): Supply[] =>
  context.supplies.filter(
    (supply) =>
      isMadeUp(context, supply) &&
      !isSetUp(context, supply.name, supply.shape) &&
      (supply.role === "reply" || doesWork(supply.shape)),
  );

/** What a result rests on. Imports, the post's data and the user's own values are real. */
export function basisOf(context: Context, pins: Pins): Basis {
  const { supplies, files } = context;
  // The post may show the body of a reply, but the function that gives it to every request is ours.
  const answersRequests = supplies.some((supply) => supply.role === "reply" && givenBy(supply) === "post");
  const isSetUpWith = (trust: Trust) => context.setUps.some((setUp) => setUp.trust === trust);
  if (standInsOf(context).length || answersRequests || isSetUpWith("stand-in")) return "stand-in";
  if (isSetUpWith("guessed")) return "guessed";
  const madeFolders = files.some(
    (file) => file.text === undefined && file.base64 === undefined && !pins.files.includes(file),
  );
  return madeFolders || supplies.some((supply) => isMadeUp(context, supply)) ? "guessed" : "real";
}

export function standInName({ role, name }: Supply): string {
  if (role === "reply") return `the reply to \`${name}\``;
  return role === "base" ? "the base class" : `\`${name}\``;
}

const SHOWING = ["print", "pprint", "display", "write"];
const MAX_TRACED = 300;

/** The expressions that ran and whose values come from a stand-in: those that are shown, and those that are assigned. */
export function fromStandIns(bench: Workbench, attempt: Attempt): { shown: Node[]; assigned: Node[] } {
  const { source } = bench;
  const standIns = standInsOf(attempt.context);
  if (!standIns.length) return { shown: [], assigned: [] };
  const { incident } = bench.situationAt(attempt, source.tree);
  const isFake = ({ supply }: Suspect) => standIns.includes(supply);
  const faked = (nodes: Node[]) =>
    nodes
      .filter((node) => attempt.outcome.reached.includes(statementOf(node).line))
      .slice(0, MAX_TRACED)
      // What is printed under a test that a stand-in decided means as little as what it gave.
      .filter((node) =>
        incident
          .suspects("value", [node, ...guardsOf(node).map(({ condition }) => condition)].flatMap(inputsOf))
          .some(isFake),
      );
  const displayed = attempt.outcome.output.flatMap((item) =>
    item.kind === "value" || item.kind === "table" ? item.line : [],
  );
  const bare = source.tree.children.flatMap((statement) =>
    displayed.includes(statement.line) ? statement.children : [],
  );
  const printing = source.all("call").filter((call) => SHOWING.includes(calledName(call)) && isToScreen(call));
  const assigned = source.all("assignment", "augmented_assignment").flatMap((node) => field(node, "right") ?? []);
  return { shown: faked(unique([...printing, ...bare])), assigned: faked(assigned) };
}

const isToScreen = (call: Node): boolean => calledName(call) !== "write" || call.text.startsWith("sys.stdout");
/** A slice stops at `print`, which gives nothing back. */
const inputsOf = (node: Node): Node[] => (calledName(node) === "print" ? node.children : [node]);
