import { bracket, quote } from "../../../python/literals";
import { nameOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { isA } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { Names } from "../fresh-names";
import { attributeOf, mentions, outermost, outsideNames } from "../reading";
import type { Need, SetUp, Site, WebRequest } from "../set-up";
import { requestTo } from "../web/fields";
import { bodyArguments, type Spelling, sending, testClient } from "../web/sending";
import { contribApps, settings } from "./settings";
import { namedRoutes, readByDjango, samplesFor, viewsIn } from "./views";

const spelling =
  ({ method }: WebRequest) =>
  (names: Names): Spelling => ({
    json: (value) => [value, 'content_type="application/json"'],
    text: (value, type) => [value, `content_type=${type}`],
    form: method === "POST" ? (value) => [value] : undefined,
    upload: (name, content) => `${names.use("django.core.files.uploadedfile.SimpleUploadedFile")}(${name}, ${content})`,
  });

const firstUser = (names: Names) =>
  `${names.use("django.contrib.auth.get_user_model")}().objects.get_or_create(id=1)[0]`;

/** Routes for the snippet's views, and for the names that it looks up. */
export function urls(source: Source, place: Need["place"]): SetUp {
  const names = new Names(source);
  const path = names.use("django.urls.path");
  const views = viewsIn(source).filter(
    ({ isRouted, definition }) => !isRouted && (place === "end" || definition.line < place),
  );
  const own = views.map(({ definition, route }) => {
    const view = nameOf(definition) + (isA(definition, "class_definition") ? ".as_view()" : "");
    return `${path}(${quote(route)}, ${view})`;
  });
  const named = [...namedRoutes(source)].map(([full, parameters]) => {
    const [name = "", space] = full.split(":").reverse();
    const route = `${name}/${parameters.map((parameter) => `<${parameter}>/`).join("")}`;
    const entry = `${path}(${quote(route)}, ${names.use("django.views.View")}.as_view(), name=${quote(name)})`;
    return { space, entry };
  });
  const spaces = [...new Set(named.flatMap(({ space }) => space ?? []))].map((space) => {
    const entries = bracket(
      "[",
      named.flatMap((one) => (one.space === space ? one.entry : [])),
      "]",
    );
    return `${path}(${quote(`${space}/`)}, ${names.use("django.urls.include")}((${entries}, ${quote(space)})))`;
  });
  const entries = [...own, ...named.flatMap(({ space, entry }) => (space ? [] : entry)), ...spaces];
  return {
    id: "django:urls",
    title: "Gave the views their routes",
    reason: "A project lists these in `urls.py`, which is not in the paste.",
    trust: "guessed",
    needs: [settings(source)],
    place,
    code: source.scopes.global("urlpatterns") ? "" : bracket("urlpatterns = [", entries, "]"),
    imports: source.scopes.global("urlpatterns") ? [] : names.imports,
  };
}

export function siteOf(source: Source): Site | undefined {
  const views = viewsIn(source);
  if (!views.length || mentions(source, "Client", "RequestFactory", "configure")) return undefined;
  const names = new Names(source);
  const client = names.fresh("client");
  const logsIn = source.attributes("user").length > 0 || mentions(source, "login_required", "LoginRequiredMixin");
  const isLoggedIn = logsIn && contribApps(source).includes("auth");
  const lines = [
    `${client} = ${names.use("django.test.Client")}()`,
    ...(isLoggedIn ? [`${client}.force_login(${firstUser(names)})`] : []),
  ];
  const setUp = testClient(lines, names, [urls(source, "end")]);
  return {
    samples: views.flatMap((view) => samplesFor(source, view)),
    send: (request, id) => sending(source, request, id, setUp, spelling(request)),
  };
}

/** A real request for a fragment that was cut out of a view. */
export function requestFor(source: Source): SetUp[] {
  const reads = outsideNames(source).find(({ name, module }) => name === "request" && !module)?.reads ?? [];
  const [first] = reads;
  if (!first) return [];
  const names = new Names(source);
  const read = readByDjango(Usage.of(source, ...reads));
  const request = requestTo(read.body || source.code.includes("POST") ? "POST" : "GET", "/", read);
  const call = `${names.use("django.test.RequestFactory")}().${request.method.toLowerCase()}(`;
  const asks = (name: string) => reads.some((node) => attributeOf(node) === name);
  const place = outermost(first).line;
  const lines = [
    `request = ${bracket(call, [quote(request.path), ...bodyArguments(request, spelling(request)(names))], ")")}`,
    ...(asks("user") ? [`request.user = ${firstUser(names)}`] : []),
    ...(asks("session") ? ["request.session = {}"] : []),
  ];
  return [
    {
      id: "django:request",
      title: "Made `request` a real request",
      reason: "This code was cut out of a view. The request has the fields that it reads.",
      trust: "guessed",
      needs: [settings(source)],
      place,
      code: lines.join("\n"),
      imports: names.imports,
      defines: ["request"],
      fills: ["request"],
    },
  ];
}
