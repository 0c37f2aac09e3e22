import { bracket, quote, writeLiteral } from "../../../python/literals";
import type { Source } from "../../../python/source";
import { Names } from "../fresh-names";
import type { SetUp, WebRequest } from "../set-up";
import type { Json } from "./fields";

export function writeJson(value: Json): string {
  if (Array.isArray(value)) return bracket("[", value.map(writeJson), "]");
  if (value === null || typeof value !== "object") return writeLiteral(value);
  return bracket(
    "{",
    Object.entries(value).map(([key, item]) => `${quote(key)}: ${writeJson(item)}`),
    "}",
  );
}

/** How a framework's test client takes each kind of body. Each is given Python, and gives arguments. */
export interface Spelling {
  json(value: string): string[];
  text(value: string, contentType: string): string[];
  /** Without it, a form goes as text. */
  form?(value: string): string[];
  upload?(name: string, content: string): string;
}

const isJson = (body: string) => ["{", "["].includes(body.trim().charAt(0));

/** The arguments for a request's body. */
export function bodyArguments({ method, body }: WebRequest, spelling: Spelling): string[] {
  const text = method === "GET" ? "" : body.trim();
  if (!text) return [];
  if (isJson(text)) {
    try {
      return spelling.json(writeJson(JSON.parse(text)));
    } catch {
      // How the app answers broken JSON is worth seeing too.
      return spelling.text(quote(text), quote("application/json"));
    }
  }
  const fields = [...new URLSearchParams(text)];
  const hasRepeats = new Set(fields.map(([name]) => name)).size < fields.length;
  if (!spelling.form || hasRepeats) return spelling.text(quote(text), quote("application/x-www-form-urlencoded"));
  const written = (value: string) =>
    (value.startsWith("@") && spelling.upload?.(quote(value.slice(1)), quote("the quick brown fox\n", true))) ||
    quote(value);
  return spelling.form(
    bracket(
      "{",
      fields.map(([name, value]) => `${quote(name)}: ${written(value)}`),
      "}",
    ),
  );
}

/** The lines that make a test client, which is named `client` unless the snippet has that name. */
export function testClient(lines: string[], names: Names, needs: SetUp[] = []): SetUp {
  return {
    id: "client",
    title: "Made a test client",
    reason: "It sends requests to the routes.",
    trust: "real",
    needs,
    place: "last",
    code: ["# Sample requests. They go straight to the routes, with no server.", ...lines].join("\n"),
    imports: names.imports,
  };
}

/** Sends the request with the test client that `client` makes, and prints the reply. */
export function sending(
  source: Source,
  request: WebRequest,
  id: string,
  client: SetUp,
  spell: (names: Names) => Spelling,
): SetUp {
  const names = new Names(source);
  const [response, shown] = [names.fresh("response"), `${request.method} ${request.path}`];
  const call = `${names.fresh("client")}.${request.method.toLowerCase()}(`;
  const code = [
    `${response} = ${bracket(call, [quote(request.path), ...bodyArguments(request, spell(names))], ")")}`,
    `print(${quote(`${shown} ->`)}, ${response}.status_code)`,
    `print(${response}.text)`,
  ];
  return {
    id,
    title: `Sent \`${shown.slice(0, 80).replaceAll("`", "'")}\``,
    reason:
      "A route runs only when it is asked for. The request has the fields that the code reads, and you can change it.",
    trust: "guessed",
    needs: [client],
    place: "last",
    code: code.join("\n"),
    imports: names.imports,
    fills: ["request"],
    guessesTypes: isJson(request.body),
  };
}
