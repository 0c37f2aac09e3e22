import { callOf, isStore, nameOf, statementOf } from "../python/nodes";
import { scopeOf } from "../python/scopes";
import { isMethod, type Source } from "../python/source";
import { ancestor, contains, field, type Node } from "../python/tree";

/** Where the snippet defines a name that it then reads from a place which cannot see it. */
export interface Hidden {
  /** A member of the class around the read, that class itself, another function's variable, or a definition further down. */
  kind: "member" | "class" | "local" | "later";
  /** The class or the function. */
  owner: Node;
}

function asMember(source: Source, read: Node): Hidden | undefined {
  const owner = ancestor(read, "class_definition");
  if (!owner || !contains(field(owner, "body") ?? owner, read)) return undefined;
  const method = ancestor(read, "function_definition");
  const inMethod = method !== undefined && contains(field(method, "body") ?? method, read) && contains(owner, method);
  if (read.text === nameOf(owner)) return inMethod ? undefined : { kind: "class", owner };
  // A method often wraps the function that it is named after.
  if (scopeOf(read) === owner || (method && nameOf(method) === read.text)) return undefined;
  const inBody = source.scopes.all().find(({ scope, name }) => scope === owner && name === read.text)?.bindings ?? [];
  const onSelf = source
    .attributes(read.text)
    .filter((one) => isStore(one) && field(one, "object")?.text === "self" && contains(owner, one));
  const statements = [...inBody.map(({ owner }) => owner), ...onSelf.flatMap(({ parent }) => parent ?? [])];
  // `self.config = config` shows that there is another `config`.
  const copied = source
    .freeReads(read.text)
    .some((one) => statements.some((set) => contains(set, one) && !isMethod(set)));
  return statements.length && !copied && (inBody.length || !callOf(read)) ? { kind: "member", owner } : undefined;
}

/** Only where the function is called and its result dropped. Otherwise the line that kept the result may be missing. */
function asLocal(source: Source, read: Node): Hidden | undefined {
  const variable = source.scopes.all().find(({ name, scope, bindings }) => {
    if (name !== read.text || scope.type !== "function_definition" || isMethod(scope)) return false;
    const calls = source.callers(scope);
    return (
      bindings[0]?.kind === "assignment" &&
      !source.callers(scopeOf(read)).some((call) => bindings.some(({ owner }) => contains(owner, call))) &&
      calls.every(({ parent }) => parent?.type === "expression_statement") &&
      calls.some((call) => !contains(call, read) && (call.end <= read.start || scopeOf(call) !== scopeOf(read)))
    );
  });
  return variable && { kind: "local", owner: variable.scope };
}

export function outOfScope(source: Source, read: Node): Hidden | undefined {
  if (read.type !== "identifier") return undefined;
  const member = asMember(source, read);
  if (member?.kind === "class") return member;
  const [first] = source.scopes.variableOf(read)?.bindings ?? [];
  if (!first) return member ?? asLocal(source, read);
  // A definition that uses its own name builds on an earlier one.
  const isLater =
    first.kind === "definition" &&
    !contains(statementOf(first.owner), read) &&
    statementOf(first.owner).parent === source.tree;
  return isLater ? { kind: "later", owner: first.owner } : undefined;
}
