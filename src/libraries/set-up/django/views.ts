import { argument, argumentsOf, calledName, lastName, nameOf, receiverOf, stringOf } from "../../../python/nodes";
import { methodsOf, parametersOf, type Source } from "../../../python/source";
import { words } from "../../../python/table";
import { descendants, field, isA, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { basesOf, callsNamed, decoratorCalls, membersIn, stringsIn, topLevel } from "../reading";
import type { WebRequest } from "../set-up";
import { sampleCell } from "../sql/rows";
import { type Fields, fillRoute, pathValue, readFrom, requestTo, sampleFor, within } from "../web/fields";
import { FIELD_TYPES, metaOf } from "./models";

export interface View {
  definition: Node;
  /** As `path` takes it: "book/<int:pk>/". */
  route: string;
  /** The snippet's own `urlpatterns` has it. */
  isRouted: boolean;
}

export const GENERIC_VIEWS =
  "View TemplateView ListView DetailView CreateView UpdateView DeleteView FormView RedirectView";
const OF_ONE_ROW = words("DetailView UpdateView DeleteView");
const PARTS = { query: ["GET"], form: ["POST"], files: ["FILES"] };

const handlersOf = (view: Node) =>
  isA(view, "class_definition") ? methodsOf(view).filter((method) => ["get", "post"].includes(nameOf(method))) : [view];

function isView(source: Source, definition: Node): boolean {
  if (isA(definition, "class_definition"))
    return basesOf(definition).some((base) => words(GENERIC_VIEWS).includes(lastName(base)));
  const isForRest = decoratorCalls(definition).some((call) => calledName(call) === "api_view");
  const replies = descendants(definition).some(
    (node) => isA(node, "return_statement") && isA(node.children[0], "call", "identifier"),
  );
  return parametersOf(definition)[0]?.text === "request" && replies && !isForRest && !source.callers(definition).length;
}

function routeFor(view: Node): string {
  const [handler] = handlersOf(view);
  const own = handler
    ? parametersOf(handler)
        .slice(1)
        .map(({ text }) => text)
    : [];
  const isOfOneRow = basesOf(view).some((base) => OF_ONE_ROW.includes(lastName(base)));
  const parts = (own.length || !isOfOneRow ? own : ["pk"]).map(
    (name) => `<${pathValue(name, false) === "1" ? "int" : "str"}:${name}>/`,
  );
  return `${nameOf(view)}/${parts.join("")}`;
}

/** The route of `re_path`, with a value for each group. */
function fromPattern(pattern: string): string {
  const filled = pattern.replace(/\((?:\?P<(\w+)>)?([^()]*)\)/g, (_, name = "id", body: string) =>
    pathValue(name, body.includes("\\d") || body.startsWith("[0-9]")),
  );
  return filled.replace(/[\^$?\\]/g, "");
}

/** The snippet's own views. Where it has `urlpatterns`, only those that are in them. */
export function viewsIn(source: Source): View[] {
  const definitions = [...topLevel(source, "function_definition"), ...topLevel(source, "class_definition")];
  const views = definitions.filter((one) => isView(source, one)).sort((a, b) => a.start - b.start);
  if (!source.scopes.global("urlpatterns"))
    return views
      .filter((view) => !source.moduleOf(view))
      .map((definition) => ({ definition, route: routeFor(definition), isRouted: false }));
  return callsNamed(source, "path", "re_path", "url").flatMap((call) => {
    const [route, target] = [stringOf(argument(call, 0, "route")), argument(call, 1, "view")];
    const name = lastName(isA(target, "call") ? receiverOf(target) : target);
    const definition = views.find((view) => nameOf(view) === name);
    if (route === undefined || !definition) return [];
    return { definition, route: calledName(call) === "path" ? route : fromPattern(route), isRouted: true };
  });
}

/** Values for the fields of the snippet's own forms that the view uses. */
function formFields(source: Source, view: Node): Fields {
  const forms = within(view, source.all("identifier")).flatMap((node) => source.definitionOf(node) ?? []);
  return Object.fromEntries(
    [view, ...forms].flatMap((form) => {
      const listed = stringsIn(metaOf(form, "fields") ?? field(membersIn(form).get("fields"), "right"));
      const declared = [...membersIn(form)].flatMap(([name, member]) => {
        const call = field(member, "right");
        const type = call?.text.startsWith("forms.") ? FIELD_TYPES.get(calledName(call)) : undefined;
        return type
          ? [[name, sampleCell({ name: calledName(call as Node) === "EmailField" ? "email" : name, type })]]
          : [];
      });
      return [...listed.map((name) => [name, sampleFor(name)]), ...declared];
    }),
  );
}

/** The query string and the body that the code reads from these expressions. */
export const readByDjango = (request: Usage, more?: Fields) => readFrom(request, PARTS, more);

/** A GET, and a POST where the view has something to do with one. */
export function samplesFor(source: Source, { definition, route }: View): WebRequest[] {
  const parameters = handlersOf(definition).flatMap((handler) => parametersOf(handler).slice(0, 1));
  const request = new Usage(source, [
    ...parameters.map((target) => ({ target })),
    ...within(definition, source.attributes("request")),
  ]);
  const read = readByDjango(request, formFields(source, definition));
  const own = isA(definition, "class_definition") ? methodsOf(definition).map(nameOf) : [];
  const decorators = definition.parent?.children.filter((node) => isA(node, "decorator")) ?? [];
  const isPostOnly =
    (own.includes("post") && !own.includes("get") && basesOf(definition).some((base) => lastName(base) === "View")) ||
    decorators.some(({ text }) => text.includes("POST") && !text.includes("GET"));
  const posts = isPostOnly || own.includes("post") || definition.text.includes("POST") || read.body !== "";
  const methods = [...(isPostOnly ? [] : ["GET" as const]), ...(posts ? ["POST" as const] : [])];
  return methods.map((method) => requestTo(method, `/${fillRoute(route)}`, read));
}

/** The names of routes that the code looks up, each with its parameters. */
export function namedRoutes(source: Source): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const call of callsNamed(source, "reverse", "reverse_lazy", "redirect")) {
    const [first, ...rest] = argumentsOf(call);
    const name = stringOf(first) ?? "";
    const keywords = (field(call, "arguments")?.children ?? []).filter((node) => isA(node, "keyword_argument"));
    const parameters = keywords.flatMap((keyword) => {
      const value = field(keyword, "value");
      if (nameOf(keyword) === "args") return value?.children.map((_, i) => `part${i + 1}`) ?? [];
      return nameOf(keyword) === "kwargs"
        ? (value?.children.map((pair) => stringOf(field(pair, "key")) ?? "") ?? [])
        : nameOf(keyword);
    });
    if (/^[\w-]+(:[\w-]+)?$/.test(name)) found.set(name, [...rest.map((_, i) => `part${i + 1}`), ...parameters]);
  }
  return found;
}
