import { bracket, quote } from "../../../python/literals";
import { argumentsOf, stringOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { ownerPart, words } from "../../../python/table";
import type { Node } from "../../../python/tree";
import { Names } from "../fresh-names";
import { callsNamed, mentions } from "../reading";
import type { SetUp } from "../set-up";
import { missingModels } from "./missing-models";
import { modelClasses, RELATIONS, USER } from "./models";
import { viewsIn } from "./views";

const CONTRIB = words("contenttypes auth sessions messages sites admin flatpages redirects humanize");
const SIGNS_OF_USERS = words(
  "User Group user AUTH_USER_MODEL get_user_model login_required LoginRequiredMixin authenticate",
);
const MIDDLEWARE = {
  sessions: "django.contrib.sessions.middleware.SessionMiddleware",
  auth: "django.contrib.auth.middleware.AuthenticationMiddleware",
  messages: "django.contrib.messages.middleware.MessageMiddleware",
};

/** The app that the snippet's models belong to: the one that it names, if it does. */
export function labelOf(source: Source): string {
  const named = [
    ...callsNamed(source, ...RELATIONS).map((call) => ownerPart(stringOf(argumentsOf(call)[0]) ?? "")),
    ...callsNamed(source, "get_model").map((call) => stringOf(argumentsOf(call)[0])?.split(".")[0] ?? ""),
  ];
  return named.find((label) => /^[a-z]\w*$/i.test(label) && !CONTRIB.includes(label)) ?? "app";
}

/** The apps of `django.contrib` that the snippet needs. Each costs time, so there are no others. */
export function contribApps(source: Source): string[] {
  const imported = source.imports.map(({ target }) => target.split(".")).filter(([, second]) => second === "contrib");
  const apps = new Set(imported.map(([, , app = ""]) => app));
  for (const app of ["admin", "messages"]) if (mentions(source, app)) apps.add(app);
  if (source.attributes("session").length) apps.add("sessions");
  const hasOwners = missingModels(source).some(({ columns }) => columns.some(({ references }) => references === USER));
  const isRest = source.imports.some(({ module }) => module.startsWith("rest_framework"));
  if (
    apps.has("admin") ||
    hasOwners ||
    isRest ||
    source.code.includes(USER) ||
    mentions(source, ...SIGNS_OF_USERS, "AbstractUser", "AbstractBaseUser")
  )
    apps.add("auth");
  if (apps.has("auth") || mentions(source, "ContentType")) apps.add("contenttypes");
  if (apps.has("flatpages") || apps.has("redirects")) apps.add("sites");
  if ((apps.has("auth") || apps.has("messages")) && viewsIn(source).length) apps.add("sessions");
  return CONTRIB.filter((app) => apps.has(app));
}

const hasDatabase = (source: Source): boolean =>
  modelClasses(source).length + missingModels(source).length + contribApps(source).length > 0 ||
  mentions(source, "connection", "connections", "transaction");

/** Python for the name of the module that holds the node. */
function nameOfModule(source: Source, node: Node | undefined): string {
  const name = node && source.moduleOf(node);
  return name ? quote(name) : "__name__";
}

export function settings(source: Source): SetUp {
  const names = new Names(source);
  const apps = contribApps(source);
  const hasModels = modelClasses(source).length + missingModels(source).length > 0;
  const hasViews = viewsIn(source).length > 0;
  const app = names.fresh("app");
  const texts = (items: string[]) => items.map((item) => quote(item));
  const middleware = Object.entries(MIDDLEWARE).flatMap(([name, path]) =>
    hasViews && apps.includes(name) ? path : [],
  );
  const installed = [...texts(apps.map((name) => `django.contrib.${name}`)), ...(hasModels ? [app] : [])];
  const isRendered =
    hasViews || mentions(source, "render", "render_to_string", "get_template", "Template", "TemplateResponse");
  const options = [
    installed.length && bracket("INSTALLED_APPS=[", installed, "]"),
    hasDatabase(source) && 'DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}',
    isRendered && 'TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": ["templates"]}]',
    middleware.length && bracket("MIDDLEWARE=[", texts(middleware), "]"),
    (hasViews || mentions(source, "urlpatterns", "reverse", "redirect")) &&
      `ROOT_URLCONF=${nameOfModule(source, source.scopes.global("urlpatterns")?.bindings[0]?.node)}`,
    (hasViews || mentions(source, "request", "Client")) && 'ALLOWED_HOSTS=["testserver"]',
    mentions(source, "static", "staticfiles_urlpatterns") && 'STATIC_URL="/static/", MEDIA_URL="/media/"',
    mentions(source, "send_mail", "EmailMessage", "EmailMultiAlternatives") &&
      'EMAIL_BACKEND="django.core.mail.backends.console.EmailBackend"',
    // The usual hasher takes seconds by design.
    apps.includes("auth") && 'PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"]',
    'SECRET_KEY="not-a-real-secret"',
    'TIME_ZONE="UTC"',
  ].filter((option) => typeof option === "string");
  const lines = [
    "# Django's settings, which a project keeps in settings.py.",
    hasModels &&
      `${app} = ${names.use("django.apps.AppConfig")}(${nameOfModule(source, modelClasses(source)[0])}, ${names.use("sys")}.modules[__name__])`,
    hasModels && `${app}.label = ${quote(labelOf(source))}`,
    bracket(`${names.use("django.conf.settings")}.configure(`, options, ")"),
    `${names.use("django")}.setup()`,
  ];
  return {
    id: "django:settings",
    title: "Set Django up",
    reason: `Django does little until it has settings. These are the fewest that the code needs${hasDatabase(source) ? ", with SQLite for the database" : ""}.`,
    trust: "real",
    code: lines.filter(Boolean).join("\n"),
    imports: names.imports,
  };
}
