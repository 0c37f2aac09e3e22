import { isMisuse } from "../../../python/fault";
import { quote, writeLiteral } from "../../../python/literals";
import { argumentsOf, calledName, lastName, stringOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { words } from "../../../python/table";
import { field } from "../../../python/tree";
import { Names } from "../fresh-names";
import { attributeOf, basesOf, callsNamed, importsAny, isCapitalised } from "../reading";
import type { Framework, Need, SetUp } from "../set-up";
import { sampleFor } from "../web/fields";
import { templateFor } from "../web/templates";
import { isQueryMethod } from "./lookups";
import { missingModels, writeModel } from "./missing-models";
import { FIELD_TYPES, RELATIONS } from "./models";
import { labelOf, settings } from "./settings";
import { requestFor, siteOf, urls } from "./site";
import { modelsId, tables } from "./tables";
import { GENERIC_VIEWS } from "./views";

/** Libraries with `objects`, fields or forms of their own. */
const LOOK_ALIKES = words(
  "mongoengine flask wtforms flask_wtf peewee tortoise odoo boto3 keras tensorflow bpy cassandra azure kivy",
);
const BASES = words(
  "models.Model models.Manager forms.Form forms.ModelForm admin.ModelAdmin AbstractUser AbstractBaseUser",
);
const OF_DJANGO = [...RELATIONS, ...words("Model Manager QuerySet Q F Count Sum TextChoices Form ModelForm")];
const UNCONFIGURED = ["ImproperlyConfigured", "AppRegistryNotReady"];
const OF_THE_ROWS = ["ObjectDoesNotExist", "MultipleObjectsReturned", "Http404", "IntegrityError", "ProtectedError"];

function looksLikeDjango(source: Source): boolean {
  const isQuery = source
    .attributes("objects")
    .some((node) => isCapitalised(lastName(field(node, "object"))) && isQueryMethod(attributeOf(node)));
  const isField = callsNamed(source, ...FIELD_TYPES.keys(), ...RELATIONS).some(
    ({ text }) => text.startsWith("models.") || text.startsWith("forms."),
  );
  const bases = source
    .all("class_definition")
    .flatMap(basesOf)
    .map(({ text }) => text);
  const isView =
    ["POST", "GET", "FILES"].some((name) =>
      source.attributes(name).some((node) => lastName(field(node, "object")) === "request"),
    ) ||
    callsNamed(source, "render").some((call) => argumentsOf(call)[0]?.text === "request") ||
    callsNamed(source, "HttpResponse", "JsonResponse", "HttpResponseRedirect", "get_object_or_404").length > 0;
  const isGeneric = bases.some(
    (base) => base !== "View" && words(GENERIC_VIEWS).includes(base.replace("generic.", "")),
  );
  return isQuery || isField || isView || isGeneric || bases.some((base) => BASES.includes(base));
}

/** One set-up for each place that lacks models, as they may refer to one another. */
function modelDefinitions(source: Source): SetUp[] {
  const all = missingModels(source);
  return [...new Set(all.map(({ module }) => module))].map((module) => {
    const models = all.filter((model) => model.module === module);
    const names = new Names(module ? undefined : source);
    const listed = models.map(({ name }) => `\`${name}\``).join(", ");
    return {
      id: modelsId(module),
      title: `Wrote the model${models.length > 1 ? "s" : ""} ${listed}`,
      reason:
        "The code's models are not in the paste. These are real Django models, with the fields that the code uses.",
      trust: "stand-in",
      needs: [settings(source)],
      module,
      code: models.map((model) => writeModel(model, names, labelOf(source))).join("\n\n"),
      imports: names.imports,
      defines: models.map(({ name }) => name),
    };
  });
}

/** Files pasted one below the other, with no names: `from .models import Book` means the class above. */
function pastedAbove(source: Source): SetUp[] {
  return source.imports.flatMap(({ node, module, member }): SetUp[] => {
    const bindings = (node && source.scopes.variableOf(node)?.bindings) ?? [];
    const isAbove = bindings.some(({ kind, from }) => kind === "definition" && from < (node?.start ?? 0));
    if (!member || !isAbove || source.modules.length) return [];
    const [title, reason] = [`Took \`${member}\` from the code above`, "The paste holds that file too."];
    return [
      {
        id: `django:pasted:${member}`,
        title,
        reason,
        trust: "real",
        module,
        code: `from __main__ import ${member}`,
        defines: [member],
      },
    ];
  });
}

/** Tables need every model that another refers to, even by a string. */
function withModels(source: Source, has: Need["has"], make: (has: Need["has"]) => SetUp): SetUp {
  const free = modelDefinitions(source).filter(({ module }) => !module);
  const setUp = make((id) => has(id) || free.some((one) => one.id === id));
  return { ...setUp, needs: [...(setUp.needs ?? []), ...free] };
}

function ownSetting(source: Source, name: string): SetUp {
  const names = new Names(source);
  return {
    id: `django:setting:${name}`,
    title: `Made up the setting \`${name}\``,
    reason: "It is one of the project's own settings, which are not in the paste.",
    trust: "guessed",
    needs: [settings(source)],
    code: `${names.use("django.conf.settings")}.${name} = ${writeLiteral(sampleFor(name))}`,
    imports: names.imports,
    fills: ["settings"],
  };
}

/** An empty list of routes for `include("shop.urls")`. */
function includedUrls({ source, node }: Need): SetUp[] {
  const module = calledName(node) === "include" ? (stringOf(argumentsOf(node)[0]) ?? "") : "";
  if (!/^\w+(\.\w+)*$/.test(module) || importsAny(source, module.split(".")[0] ?? "")) return [];
  const text = `app_name = ${quote(module.split(".").at(-2) ?? module)}\nurlpatterns = []\n`;
  const reason = "The app's own routes are not in the paste, so it has none here.";
  const files = [{ path: `${module.replaceAll(".", "/")}.py`, text }];
  return [{ id: `django:include:${module}`, title: `Wrote an empty \`${module}\``, reason, trust: "guessed", files }];
}

export const django: Framework = {
  module: "django",

  isUsedBy: (source) =>
    importsAny(source, "django", "rest_framework") || (!importsAny(source, ...LOOK_ALIKES) && looksLikeDjango(source)),

  familiar: {
    django: "forms",
    "django.conf": "settings",
    "django.conf.urls.static": "static",
    "django.contrib": "admin messages",
    "django.contrib.auth": "authenticate login logout get_user_model",
    "django.contrib.auth.decorators": "login_required permission_required user_passes_test",
    "django.contrib.auth.forms": "UserCreationForm UserChangeForm AuthenticationForm PasswordChangeForm",
    "django.contrib.auth.mixins": "LoginRequiredMixin PermissionRequiredMixin UserPassesTestMixin",
    "django.contrib.auth.models":
      "User Group Permission AbstractUser AbstractBaseUser BaseUserManager PermissionsMixin",
    "django.core.exceptions": "ValidationError ObjectDoesNotExist PermissionDenied",
    "django.core.mail": "send_mail",
    "django.core.paginator": "Paginator EmptyPage PageNotAnInteger",
    "django.core.validators":
      "MinValueValidator MaxValueValidator RegexValidator MinLengthValidator FileExtensionValidator",
    "django.db": "models connection transaction migrations IntegrityError",
    "django.db.models":
      "Q F Count Sum Avg Max Min Value Case When Subquery OuterRef Exists Prefetch CASCADE SET_NULL PROTECT",
    "django.db.models.functions": "Lower Upper Length Concat Coalesce Cast TruncDate TruncMonth TruncYear",
    "django.db.models.signals": "post_save pre_save post_delete pre_delete",
    "django.dispatch": "receiver",
    "django.forms": "ModelForm modelformset_factory inlineformset_factory formset_factory",
    "django.http":
      "HttpResponse JsonResponse HttpResponseRedirect HttpResponseForbidden HttpResponseBadRequest Http404",
    "django.shortcuts": "render redirect get_object_or_404 get_list_or_404",
    "django.template.loader": "render_to_string get_template",
    "django.urls": "path re_path include reverse reverse_lazy",
    "django.utils": "timezone",
    "django.utils.decorators": "method_decorator",
    "django.utils.text": "slugify",
    "django.views": "generic",
    "django.views.decorators.csrf": "csrf_exempt csrf_protect",
    "django.views.decorators.http": "require_http_methods require_POST require_GET",
    "django.views.generic": GENERIC_VIEWS,
  },

  isStranger: (name, attributes) =>
    ["models", "forms"].includes(name) && !attributes.some((one) => one.endsWith("Field") || OF_DJANGO.includes(one)),

  writesSql: true,

  beforeImport: (module, source) => (module.startsWith("django.contrib.auth.") ? settings(source) : undefined),

  definitions: (source) => [...modelDefinitions(source), ...pastedAbove(source), ...requestFor(source)],

  remedies(need) {
    const { source, fault, is, place, has, message } = need;
    const configuresItself = callsNamed(source, "configure").length > 0;
    const lacksSettings =
      is(...UNCONFIGURED) ||
      (fault.kind === "module" && fault.name !== "django" && calledName(need.node).startsWith("get_"));
    if (lacksSettings && !configuresItself && !has("django:settings")) return [settings(source)];
    if (fault.kind === "database") {
      const request = has("django:request") ? requestFor(source)[0]?.place : undefined;
      const above = typeof request === "number" && (place === "end" || request < place) ? request : place;
      return [true, false].map((isFilled) => withModels(source, has, (now) => tables(source, above, now, isFilled)));
    }
    if (is("TemplateDoesNotExist"))
      return templateFor(source, message.split(", ")[0] ?? "", "templates", ["object", "object_list", "form"]);
    if (is("NoReverseMatch", "ImproperlyConfigured") && has("django:settings")) return [urls(source, place)];
    const isSetting =
      fault.kind === "attribute" && fault.owner.classes.includes("Settings") && /^[A-Z]\w*$/.test(fault.name);
    if (isSetting) return [ownSetting(source, fault.name)];
    return fault.kind === "module" ? includedUrls(need) : [];
  },

  gap({ source, fault, is, has }) {
    if (is("FieldError") && source.freeReads("User").length)
      return "We took `User` for Django's own model, and yours may have more fields.";
    if (is(...UNCONFIGURED, "TemplateDoesNotExist", "NoReverseMatch") || isMisuse(fault, "django-app"))
      return "Django needs a part of the project that is not in the paste, and that we could not make up.";
    if (has("django:settings") && is(...OF_THE_ROWS))
      return "It depends on the rows in the database, which are not yours.";
    return has("django:settings") && is("DatabaseError")
      ? "The query ran on SQLite. Your own database may accept it."
      : undefined;
  },

  site: siteOf,
};
