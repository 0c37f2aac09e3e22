import { each, within } from "../../python/table";
import type { Library } from "../library";
import { django as setUp } from "../set-up/django";
import { misuse, wording } from "../wordings/wording";

const CONFIGURED = "import django.conf; django.conf.settings.configure(); django.setup()\n";

export const django: Library = {
  modules: "django",
  parameters: [[within("django", "urls.path urls.re_path conf.urls.url"), "str function"]],
  wordings: [
    wording("RuntimeError", misuse("django-app"), {
      "doesn't declare an explicit app_label": `${CONFIGURED}import django.contrib.sites.models`,
    }),
    wording("LookupError", misuse("django-app"), {
      "No installed app with label": `${CONFIGURED}from django.apps import apps; apps.get_model('shop.Item')`,
      "doesn't have a '{_}' model": "",
    }),
    wording("ValueError", misuse("django-app"), { "Related model {_...} cannot be resolved": "" }),
  ],
  releases: [
    {
      when: "in Django 3",
      members: {
        "django.shortcuts": { render_to_response: { advice: "`render(request, ...)`" } },
        "django.utils": { six: { advice: "`str`, or the package `six`" } },
        "django.db.models": { permalink: { advice: "`reverse()`" } },
      },
    },
    {
      when: "in Django 4",
      renamed: {
        "django.conf.urls.url": "django.urls:re_path",
        ...each(within("django.utils.translation", "ugettext ugettext_lazy ungettext"), (old) =>
          old.replace("n.u", "n:"),
        ),
        ...each(within("django.utils.encoding", "force_text smart_text"), (old) =>
          old.replace("g.", "g:").replace("_text", "_str"),
        ),
      },
    },
  ],
  setUp,
};
