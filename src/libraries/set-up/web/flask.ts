import { isMisuse } from "../../../python/fault";
import { bracket, quote } from "../../../python/literals";
import { calledName, keywordsOf, lastName, receiverOf, stringOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { words } from "../../../python/table";
import { field, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { Names } from "../fresh-names";
import { attributeOf, callsNamed, importsAny, mentions, outsideNames } from "../reading";
import type { Framework, Need, SetUp, Site } from "../set-up";
import { fillRoute, readFrom, requestTo, within } from "./fields";
import { appOf, namedApp, routesIn } from "./routes";
import { bodyArguments, type Spelling, sending, testClient } from "./sending";
import { templateFor } from "./templates";

const LOOK_ALIKES = words("django fastapi starlette bottle sanic quart aiohttp chalice klein falcon odoo");
const PARTS = { query: ["args", "values"], form: ["form"], files: ["files"] };
const NESTING = { add: "register_blueprint", prefix: "url_prefix", replacesPrefix: true };
const OF_AN_APP = words("route errorhandler before_request after_request register_blueprint app_context test_client");

const spelling = (names: Names): Spelling => ({
  json: (value) => [`json=${value}`],
  text: (value, type) => [`data=${value}`, `content_type=${type}`],
  form: (value) => [`data=${value}`],
  upload: (name, content) => `(${names.use("io.BytesIO")}(${content}), ${name})`,
});

const requestsIn = (source: Source): Node[] =>
  source
    .all("identifier", "attribute")
    .filter((node) => ["request", "flask.request"].includes(node.field === "attribute" ? "" : source.qualified(node)));

const secretFor = (source: Source, app: string) =>
  mentions(source, "session", "flash", "FlaskForm")
    ? [`${app}.secret_key = ${app}.secret_key or "not-a-real-secret"`]
    : [];

/** The name of the app that the code above the place has, if it has one. */
function appAbove({ source, place, has }: Need): string | undefined {
  const made = callsNamed(source, "Flask").find(
    ({ line, parent }) => parent?.parent?.parent === source.tree && (place === "end" || line < place),
  );
  return field(made?.parent, "left")?.text ?? (has("flask:app") ? "app" : undefined);
}

function context(need: Need, isRequest: boolean): SetUp {
  const { source, place } = need;
  const names = new Names(source);
  const own = appAbove(need);
  const app = own ?? names.fresh("app");
  const read = readFrom(Usage.of(source, ...requestsIn(source)), PARTS);
  const request = requestTo(read.body || source.code.includes("POST") ? "POST" : "GET", "/", read);
  const given = [
    quote(request.path),
    ...(request.method === "POST" ? ['method="POST"'] : []),
    ...bodyArguments(request, spelling(names)),
  ];
  const lines = [
    ...(own ? [] : [`${app} = ${names.use("flask.Flask")}(__name__)`]),
    ...secretFor(source, app),
    isRequest ? `${bracket(`${app}.test_request_context(`, given, ")")}.push()` : `${app}.app_context().push()`,
  ];
  return {
    id: isRequest ? "flask:request" : "flask:context",
    title: isRequest ? "Made up a real request" : "Entered the app's context",
    reason: `This code was cut out of a route.${isRequest ? " The request has the fields that it reads." : ""}`,
    trust: isRequest ? "guessed" : "real",
    place,
    code: lines.join("\n"),
    imports: names.imports,
    guessesTypes: request.body.startsWith("{"),
    fills: isRequest ? ["request", "session", "g"] : [],
  };
}

function noServer(source: Source): SetUp {
  const names = new Names(source);
  return {
    id: "flask:run",
    title: "Left the server out",
    reason: "A browser cannot listen on a port, so `run` returns at once and the routes are called directly.",
    trust: "real",
    code: `${names.use("flask.Flask")}.run = lambda app, *args, **options: None  # remove this line to serve the app`,
    imports: names.imports,
  };
}

function siteOf(source: Source): Site | undefined {
  const found = appOf(source, NESTING, (owner) => calledName(source.resolve(owner)) === "Blueprint");
  if (!found?.routes.length || mentions(source, "test_client")) return undefined;
  const names = new Names(source);
  const { app, making } = namedApp(found.app, names, () => `${names.use("flask.Flask")}(__name__)`);
  const lines = [
    ...making,
    ...found.parts.map((part) => `${app}.register_blueprint(${part})`),
    ...secretFor(source, app),
    `${app}.testing = True`,
    `${names.fresh("client")} = ${app}.test_client()`,
  ];
  const client = testClient(lines, names);
  return {
    samples: found.routes.flatMap(({ definition, path, methods }) => {
      const read = readFrom(Usage.of(source, ...within(definition, requestsIn(source))), PARTS);
      // A route that reads the form whatever the method has no answer to a GET.
      const isForPosts = read.body !== "" && methods.includes("POST") && !definition.text.includes(".method");
      return methods
        .filter((method) => !isForPosts || method !== "GET")
        .map((method) => requestTo(method, fillRoute(path) || "/", read));
    }),
    send: (request, id) => sending(source, request, id, client, spelling),
  };
}

export const flask: Framework = {
  module: "flask",

  isUsedBy(source) {
    if (source.imports.some(({ module }) => module.startsWith("flask"))) return true;
    const readsRequest = requestsIn(source).some((node) =>
      ["args", "form", "get_json", "files"].includes(attributeOf(node)),
    );
    const isRouted = routesIn(source).some(({ call }) => calledName(call) === "route");
    return (
      !importsAny(source, ...LOOK_ALIKES) &&
      (isRouted || readsRequest || mentions(source, "Flask", "jsonify", "render_template"))
    );
  },

  familiar: {
    flask: `Blueprint request jsonify render_template render_template_string redirect url_for abort flash
      make_response Response send_file current_app g`,
    "werkzeug.utils": "secure_filename",
  },

  definitions(source) {
    const apps = outsideNames(source).filter(({ reads }) =>
      reads.some((read) => OF_AN_APP.includes(attributeOf(read))),
    );
    const isFlasksSession = ({ name, module, reads }: (typeof apps)[number]) =>
      name === "session" &&
      !module &&
      reads.every((read) => ["", "get", "pop", "clear", "permanent"].includes(attributeOf(read)));
    const sessions = outsideNames(source)
      .filter(isFlasksSession)
      .map(
        (): SetUp => ({
          id: "flask:session",
          title: "Added `from flask import session`",
          reason: "`session` is never defined, and the code uses it as Flask's.",
          trust: "real",
          imports: ["from flask import session"],
          defines: ["session"],
        }),
      );
    const made = apps
      .filter(({ reads }) => !reads.some((read) => attributeOf(read) === "add_resource"))
      .map(({ name, module }): SetUp => {
        const names = new Names(module ? undefined : source);
        return {
          id: `flask:${name}`,
          title: `Made \`${name}\` a real Flask app`,
          reason: `\`${name}\` is not defined in the paste, and the code uses it as an app.`,
          trust: "real",
          module,
          code: `${name} = ${names.use("flask.Flask")}(${module ? '"__main__"' : "__name__"})`,
          imports: names.imports,
          defines: [name],
        };
      });
    return [...made, ...sessions];
  },

  remedies(need) {
    const { source, fault, node, is, message } = need;
    if (isMisuse(fault, "no-request")) return [context(need, true)];
    if (isMisuse(fault, "no-app-context")) return [context(need, mentions(source, "url_for"))];
    if (is("TemplateNotFound")) {
      const folders = callsNamed(source, "Flask").map((call) => stringOf(keywordsOf(call).get("template_folder")));
      return templateFor(source, message, folders[0] ?? "templates");
    }
    const server = calledName(node) === "run" ? receiverOf(node) : undefined;
    const isApp = server && (lastName(server) === "app" || calledName(source.resolve(server)) === "Flask");
    return isApp && is("OSError", "SystemExit", "ImportError") ? [noServer(source)] : [];
  },

  gap({ fault, is }) {
    if (isMisuse(fault, "no-request", "no-app-context", "no-secret") || is("BuildError"))
      return "Flask needs a part of the app that is not in the paste, and that we could not make up.";
    return is("HTTPException") ? "It depends on the request, which we made up." : undefined;
  },

  site: siteOf,
};
