import type { Library } from "../library";
import { flask as setUp } from "../set-up/web/flask";
import { misuse, wording } from "../wordings/wording";

export const flask: Library = {
  modules: "flask",
  importable: { flask: "Flask jsonify render_template Blueprint" },
  wordings: [
    wording("RuntimeError", misuse("no-request"), { "outside of request context": "import flask; flask.request.args" }),
    wording("RuntimeError", misuse("no-app-context"), {
      "outside of application context": "import flask; flask.jsonify()",
      "Unable to build URLs outside an active request":
        "import flask; flask.Flask('a').app_context().push(); flask.url_for('b')",
    }),
    wording("RuntimeError", misuse("no-secret"), {
      "no secret key was set": "import flask; flask.Flask('a').test_request_context().push(); flask.session['a'] = 1",
    }),
  ],
  setUp,
};
