import { argumentsOf, calledName, keywordsOf, nameOf, receiverOf, stringOf } from "../../../python/nodes";
import { scopeOf } from "../../../python/scopes";
import { parametersOf, type Source } from "../../../python/source";
import { isA, type Node } from "../../../python/tree";
import type { Names } from "../fresh-names";
import { callsNamed, decoratorCalls, stringsIn } from "../reading";
import { METHODS, type WebRequest } from "../set-up";

/** A function under `@app.route(...)` or `@app.get(...)`. */
export interface Route {
  definition: Node;
  /** The decorator's call. */
  call: Node;
  /** The app, blueprint or router. */
  owner: Node;
  path: string;
  methods: WebRequest["method"][];
}

export function routesIn(source: Source): Route[] {
  return source.all("function_definition").flatMap((definition) =>
    decoratorCalls(definition)
      .slice(0, 1)
      .flatMap((call) => {
        const [owner, path, verb] = [receiverOf(call), stringOf(argumentsOf(call)[0]), calledName(call).toUpperCase()];
        const listed = stringsIn(keywordsOf(call).get("methods")).map((method) => method.toUpperCase());
        const named = verb === "ROUTE" ? (listed.length ? listed : ["GET"]) : [verb];
        const methods = METHODS.filter((method) => named.includes(method));
        const isPath = path !== undefined && (path === "" || path.startsWith("/"));
        return isA(owner, "identifier") && isPath && methods.length ? { definition, call, owner, path, methods } : [];
      }),
  );
}

/** How a framework nests its routes. */
export interface Nesting {
  /** The method that adds a part to the app, and the keyword for its prefix. */
  add: string;
  prefix: string;
  /** The prefix given to `add` takes the place of the part's own. */
  replacesPrefix: boolean;
}

/** The routes of the snippet's first app, with their whole paths. With no `app`, the snippet has only `parts`. */
export function appOf(source: Source, nesting: Nesting, isPart: (owner: Node) => boolean) {
  const placed = routesIn(source).map((route) => {
    const made = source.resolve(route.owner);
    if (!isPart(route.owner)) return { route, app: route.owner, prefix: "" };
    const added = callsNamed(source, nesting.add).find((call) => argumentsOf(call)[0]?.text === route.owner.text);
    const [outer, inner] = [added, made].map((call) => call && stringOf(keywordsOf(call).get(nesting.prefix)));
    const prefix = nesting.replacesPrefix ? (outer ?? inner ?? "") : (outer ?? "") + (inner ?? "");
    return { route, app: added && receiverOf(added), prefix };
  });
  const app = placed.find((one) => one.app)?.app;
  const mine = placed.filter((one) => !one.app || one.app.text === app?.text);
  // An app that a factory makes has to be made first.
  const scope = app && (source.scopes.variableOf(app)?.scope ?? scopeOf(app));
  const factory = isA(scope, "function_definition") ? scope : undefined;
  if (
    factory &&
    (parametersOf(factory).some(({ parent }) => isA(parent, "parameters")) || scopeOf(factory) !== source.tree)
  )
    return undefined;
  return {
    app: factory ? `${nameOf(factory)}()` : app?.text,
    parts: [...new Set(mine.flatMap((one) => (one.app ? [] : one.route.owner.text)))],
    routes: mine.map(({ route, prefix }) => ({
      ...route,
      path: (prefix.endsWith("/") ? prefix.slice(0, -1) : prefix) + route.path,
    })),
  };
}

/** The name that an app of `appOf` goes by, after the lines that make it where the snippet does not. */
export function namedApp(
  app: string | undefined,
  names: Names,
  makeNew: () => string,
): { app: string; making: string[] } {
  if (app !== undefined && !app.endsWith(")")) return { app, making: [] };
  const name = names.fresh("app");
  return { app: name, making: [`${name} = ${app ?? makeNew()}`] };
}
