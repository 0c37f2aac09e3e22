import type { Patch, Rule, Situation } from "../../src/engine/rule";
import { needOf, realFrameworks, SET_UP, settingUp } from "../../src/engine/set-up";
import { topOf } from "../../src/libraries/imports";
import { hasMember } from "../../src/libraries/members";
import type { Framework, SetUp } from "../../src/libraries/set-up/set-up";
import { findSupply, hasSetUp, withSetUps } from "../../src/program/context";
import { importLine } from "../../src/python/imports";
import { words } from "../../src/python/table";
import { Usage } from "../../src/python/usage";
import { absoluteName } from "../../src/values/world/module";
import { missingName } from "./missing-name";
import { resolveModule } from "./resolve-module";

/** The import of a name that every user of the framework knows, unless the code treats it as a plain value. */
function* familiarImport({ source, context }: Situation, framework: Framework, name: string): Generator<Patch> {
  const module = Object.entries(framework.familiar ?? {}).find(([, names]) => words(names).includes(name))?.[0];
  const usage = new Usage(source, source.freeReads(name));
  const attributes = usage.all("attribute").map((use) => use.name);
  const isPlain = attributes.some((one) => ["str", "list", "dict"].some((type) => hasMember(type, one)));
  const isNamespace = attributes.length > 0 && !isPlain && !framework.isStranger?.(name, attributes);
  const isUsedSo = usage.has("call", "decorate") || isNamespace || /[A-Z_]/.test(name);
  if (!module || !isUsedSo) return;
  const line = importLine({ module, member: name });
  const first = framework.beforeImport?.(module, source);
  const step = {
    id: `import:${name}`,
    title: `Added \`${line}\``,
    reason: `\`${name}\` is never defined, and in code like this it comes from \`${module}\`.`,
    trust: "real" as const,
  };
  const patch = settingUp(context, { ...step, needs: first && [first], code: line });
  yield first ? patch : { ...patch, context: { ...context, imports: { ...context.imports, [name]: line } } };
}

/** A stand-in for a missing module, in which whatever can be real is real. */
function* moduleWithDefinitions(situation: Situation, definitions: SetUp[]): Generator<Patch> {
  const { source, context } = situation;
  const placed = ({ module, needs, ...setUp }: SetUp): SetUp => ({
    ...setUp,
    module: module && absoluteName(source, { module }),
    needs: needs?.map(placed),
  });
  for (const patch of resolveModule.propose(situation)) {
    const isAdded = (top: string) => findSupply(patch.context, "module", top) && !findSupply(context, "module", top);
    const inside = definitions.map(placed).filter(({ module }) => module && isAdded(topOf(module)));
    const [first] = inside;
    if (!first) continue;
    const title = inside.length > 1 ? patch.title : `${first.title}, in \`${first.module}\``;
    yield { ...patch, context: withSetUps(patch.context, ...inside), title, reason: first.reason, settles: true };
  }
}

export const setUpLibrary: Rule = {
  name: SET_UP,
  summary:
    "Gives Django, SQLAlchemy, Flask, FastAPI, pydantic and database drivers what they need to do their real work: settings, tables with a few rows, a request, templates, and real models or sessions for missing names.",
  example: "from flask import request\n\nprint('page', int(request.args['page']) + 1)",
  needs: ["flask"],
  *propose(situation) {
    const { source, context, fault } = situation;
    const frameworks = fault.kind === "none" ? [] : realFrameworks(source, context);
    const isNew = ({ id }: SetUp) => !hasSetUp(context, id);
    const definitions = () => frameworks.flatMap((framework) => framework.definitions?.(source) ?? []).filter(isNew);
    const name = frameworks.length ? missingName(situation) : undefined;
    if (name) {
      const definition = definitions().find(({ defines, module }) => !module && defines?.includes(name));
      if (definition) return yield settingUp(context, definition);
      for (const framework of frameworks) yield* familiarImport(situation, framework, name);
      return;
    }
    const need = needOf(situation);
    for (const framework of frameworks)
      for (const setUp of framework.remedies?.(need).filter(isNew) ?? []) yield settingUp(context, setUp);
    if (frameworks.length && situation.incident.is("ImportError"))
      yield* moduleWithDefinitions(situation, definitions());
  },
};
