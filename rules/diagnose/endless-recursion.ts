import { diagnosis } from "../../src/fix/diagnosis";
import { where } from "../../src/fix/words";
import { nameOf } from "../../src/python/nodes";
import { ancestor } from "../../src/python/tree";

export default diagnosis({
  name: "endless-recursion",
  summary: "Names the function whose calls never reach a case that stops them.",
  example: "def countdown(n):\n    countdown(n - 1)\n\ncountdown(3)",
  recognise: (incident) => incident.is("RecursionError") && ancestor(incident.node, "function_definition"),
  explain: (incident, definition) =>
    `The calls of \`${nameOf(definition)}\`${where(incident)} go ever deeper, without reaching a case that stops them.`,
});
