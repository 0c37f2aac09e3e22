import { writeLiteral } from "../../../python/literals";
import { calledName, keywordsOf, lastName, parameterName } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { contains, field, isA, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { Names } from "../fresh-names";
import { importsAny, isCapitalised, mentions, type Outside, outsideNames } from "../reading";
import { sampleOfType } from "../records";
import type { Framework, SetUp, Site, WebRequest } from "../set-up";
import { encoded, type Fields, pathValue, readFrom, requestTo, sampleFor } from "./fields";
import { appOf, namedApp, type Route, routesIn } from "./routes";
import { type Spelling, sending, testClient } from "./sending";
import { templateFor } from "./templates";

const NESTING = { add: "include_router", prefix: "prefix", replacesPrefix: false };
const PARTS = { query: ["query_params"], form: [], files: [] };
/** What FastAPI fills in by itself. */
const PROVIDED = ["Depends", "Security", "Response", "BackgroundTasks", "Header", "Cookie", "Session"];

const NOT_SCHEMAS = [
  ...PROVIDED,
  "Request",
  "UploadFile",
  "List",
  "Dict",
  "Optional",
  "Union",
  "Any",
  "Annotated",
  "Decimal",
];

const spelling = (): Spelling => ({
  json: (value) => [`json=${value}`],
  text: (value, type) => [`content=${value}`, `headers={"Content-Type": ${type}}`],
  form: (value) => [`data=${value}`],
});

function sampleOf(source: Source, { definition, path }: Route, method: WebRequest["method"]): WebRequest {
  const [query, form, bodies]: [Fields, Fields, Fields] = [{}, {}, {}];
  let [filled, body] = [path, ""];
  for (const parameter of field(definition, "parameters")?.children ?? []) {
    const target = parameterName(parameter);
    const [annotation, given] = [field(parameter, "type"), field(parameter, "value")];
    const words = `${annotation?.text} ${given?.text}`.split(/\W+/);
    if (!target || parameter.text.startsWith("*") || PROVIDED.some((name) => words.includes(name))) continue;
    const name = target.text;
    const isSchema = schemas(source).some(({ defines }) => defines?.[0] === lastName(annotation?.children[0]));
    const value = isSchema ? {} : sampleOfType(source, name, annotation, given);
    const blank = [`{${name}}`, `{${name}:path}`].find((one) => path.includes(one));
    if (words.includes("Request")) {
      const read = readFrom(new Usage(source, [{ target }]), PARTS);
      Object.assign(query, read.query);
      body = read.body;
    } else if (blank)
      filled = filled.replace(blank, () =>
        typeof value === "number" ? pathValue(name, true) : encodeURIComponent(String(value)),
      );
    else if (words.includes("Form")) form[name] = value;
    else if (typeof value === "object" && !words.includes("Query")) bodies[name] = value;
    else if (!given || isA(given, "call", "none")) query[name] = value;
  }
  const [only, second] = Object.values(bodies);
  if (only !== undefined) body = JSON.stringify(second === undefined ? only : bodies);
  return requestTo(method, filled.replace(/\{(\w+)\}/g, (_, name: string) => pathValue(name, false)) || "/", {
    query,
    body: body || encoded(form),
  });
}

const isRouter = (source: Source) => (owner: Node) => {
  const made = source.resolve(owner);
  return isA(made, "call") ? calledName(made) === "APIRouter" : owner.text.includes("router");
};

function siteOf(source: Source): Site | undefined {
  const found = appOf(source, NESTING, isRouter(source));
  if (!found?.routes.length || mentions(source, "TestClient", "ASGITransport")) return undefined;
  const names = new Names(source);
  const { app, making } = namedApp(found.app, names, () => `${names.use("fastapi.FastAPI")}()`);
  const lines = [
    ...making,
    ...found.parts.map((part) => `${app}.include_router(${part})`),
    `${names.fresh("client")} = ${names.use("fastapi.testclient.TestClient")}(${app}, follow_redirects=False)`,
  ];
  const client = testClient(lines, names);
  return {
    samples: found.routes.flatMap((route) => route.methods.map((method) => sampleOf(source, route, method))),
    send: (request, id) => sending(source, request, id, client, spelling),
  };
}

/** pydantic models for the missing classes that routes take or give, as FastAPI accepts no stand-in there. */
function schemas(source: Source): SetUp[] {
  const routes = routesIn(source);
  const parameters = routes.flatMap(({ definition }) => field(definition, "parameters")?.children ?? []);
  const bodies = parameters.filter((parameter) => isA(parameter, "typed_parameter"));
  const places = [...bodies, ...routes.flatMap(({ call }) => keywordsOf(call).get("response_model") ?? [])];
  const isOurs = ({ name, module, reads }: Outside) =>
    isCapitalised(name) &&
    (module ? !["fastapi", "starlette"].includes(module.split(".")[0] ?? "") : !NOT_SCHEMAS.includes(name)) &&
    reads.some((read) => places.some((place) => contains(place, read)));
  return outsideNames(source)
    .filter(isOurs)
    .map(({ name, module, reads }) => {
      const names = new Names(module ? undefined : source);
      const targets = bodies
        .filter((one) => reads.some((read) => contains(one, read)))
        .flatMap((one) => parameterName(one) ?? []);
      const used = new Usage(
        source,
        targets.map((target) => ({ target })),
      )
        .all("attribute")
        .filter(({ called }) => !called);
      const fields = [...new Set(used.map((use) => use.name))].map(
        (one) => `    ${one}: object = ${writeLiteral(sampleFor(one))}`,
      );
      return {
        id: `fastapi:${name}`,
        title: `Wrote the model \`${name}\``,
        reason: `\`${name}\` is not in the paste. This is a real pydantic model, with the fields that the code reads.`,
        trust: "stand-in",
        module,
        code: [
          `class ${name}(${names.use("pydantic.BaseModel")}, extra="allow"):`,
          ...(fields.length ? fields : ["    pass"]),
        ].join("\n"),
        imports: names.imports,
        defines: [name],
      };
    });
}

export const fastapi: Framework = {
  module: "fastapi",

  isUsedBy(source) {
    if (importsAny(source, "fastapi") || mentions(source, "FastAPI", "APIRouter")) return true;
    const isItsStyle = ({ call, path, definition }: Route) =>
      calledName(call) !== "route" && (path.includes("{") || field(definition, "parameters")?.text.includes(":"));
    return !importsAny(source, "flask", "aiohttp", "sanic", "bottle", "ninja") && routesIn(source).some(isItsStyle);
  },

  familiar: {
    fastapi: "FastAPI APIRouter Depends HTTPException Request Response Query Body Form Header BackgroundTasks status",
    "fastapi.responses": "JSONResponse HTMLResponse RedirectResponse PlainTextResponse",
    pydantic: "BaseModel Field",
  },

  definitions(source) {
    const owners = routesIn(source).map(({ owner }) => owner);
    const apps = outsideNames(source).filter(({ reads }) => reads.some((read) => owners.includes(read)));
    const made = apps.map(({ name, module }): SetUp => {
      const names = new Names(module ? undefined : source);
      const kind = name.includes("router") ? "APIRouter" : "FastAPI";
      return {
        id: `fastapi:${name}`,
        title: `Made \`${name}\` a real \`${kind}\``,
        reason: `\`${name}\` is not defined in the paste, and the code gives it routes.`,
        trust: "real",
        module,
        code: `${name} = ${names.use(`fastapi.${kind}`)}()`,
        imports: names.imports,
        defines: [name],
      };
    });
    return [...made, ...schemas(source)];
  },

  remedies: ({ source, is, message }) =>
    is("TemplateNotFound") ? templateFor(source, message.split("'")[1] ?? message, "templates") : [],

  site: siteOf,
};
