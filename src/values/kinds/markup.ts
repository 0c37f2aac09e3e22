import { hasMember } from "../../libraries/members";
import { argumentsOf, keywordsOf, literalsIn, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import type { Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ITEM, RESULT } from "../../python/uses";
import { expectationsOf } from "../expected";
import { escapeXml } from "../formats/text";
import { throughCopies } from "../from-uses";
import { type Kind, madeByCall } from "../kind";
import { needsOf } from "../needs";
import { scalar } from "../shape";
import { keysRead } from "./dict";
import { isPosition } from "./sequence";

const FIND_ONE = ["find", "select_one", "findtext"];
const FIND_MANY = ["find_all", "findAll", "select", "findall", "iter", "iterfind", "getElementsByTagName"];
const TAGS = words("title body head a p div span table tbody tr td h1 h2 h3 h4 h5 h6 img ul li b");
const NOT_ATTRIBUTES = words("attrs text string limit recursive");
const isName = (text: string) => /^[A-Za-z_][\w-]*$/.test(text);

interface Element {
  tag: string;
  attributes: Map<string, string>;
}

/** The chain of elements that a search would find, outermost first. */
function searchedFor(call: Node, source: Source): Element[] {
  const [query, filter] = argumentsOf(call);
  const steps = String(literalsIn(query && source.resolve(query))[0] ?? "div")
    .split(/[\s>/]+/)
    .filter((step) => /\w/.test(step));
  const chain = steps.map((step) => {
    const attributes = new Map<string, string>();
    const classes = [...step.matchAll(/\.([\w-]+)/g)].map((match) => match[1]);
    if (classes.length) attributes.set("class", classes.join(" "));
    for (const [, id = ""] of step.matchAll(/#([\w-]+)/g)) attributes.set("id", id);
    for (const [, name = "", value = ""] of step.matchAll(/\[@?([\w-]+)\W*([^\]"']*)/g)) attributes.set(name, value);
    return { tag: /^[A-Za-z][\w-]*/.exec(step)?.[0] ?? "div", attributes };
  });
  const last = chain.at(-1)?.attributes;
  const keywords = keywordsOf(call);
  const given = filter ?? keywords.get("attrs");
  if (stringOf(given)) last?.set("class", stringOf(given) ?? "");
  for (const pair of given?.type === "dictionary" ? given.children : [])
    last?.set(stringOf(pair.children[0]) ?? "", stringOf(pair.children[1]) ?? "1");
  for (const [name, value] of keywords)
    if (!NOT_ATTRIBUTES.includes(name)) last?.set(name.replace(/_$/, ""), stringOf(value) ?? "1");
  return chain;
}

function element({ tag, attributes }: Element, usage: Usage, depth: number, index: number): string {
  const read = [usage, usage.part(".attrib"), usage.part(".attrs")].flatMap((owner) => [...keysRead(owner).keys()]);
  for (const name of read)
    if (typeof name === "string" && !attributes.has(name))
      attributes.set(name, name.includes("href") || name.includes("src") ? "https://example.com/page" : "1");
  const text = throughCopies(usage.part(".text").with(usage.part(".string"), usage.part(".get_text", RESULT)));
  const numeric = expectationsOf(text).some((entry) => entry.name === "numeral");
  const written = [...attributes]
    .filter(([name]) => isName(name))
    .map(([name, value]) => ` ${name}="${escapeXml(value)}"`);
  return `<${tag}${written.join("")}>${inside(usage, depth + 1) || (numeric ? index + 1 : `Made-up text ${index + 1}`)}</${tag}>`;
}

function inside(usage: Usage, depth: number): string {
  if (depth > 4) return "";
  const { source } = usage;
  const searches = [...FIND_ONE, ...FIND_MANY].flatMap((name) =>
    usage.calls(name).map((call) => ({ call, many: FIND_MANY.includes(name) })),
  );
  const found = searches.map(({ call, many }) => {
    const result = Usage.of(source, call);
    const each = many
      ? result.part(EACH).with(result.part(ITEM), ...result.steps.filter(isPosition).map((step) => result.part(step)))
      : result;
    const chain = searchedFor(call, source);
    const last = chain.pop() ?? { tag: "div", attributes: new Map() };
    const count = many ? Math.min(Math.max(2, needsOf({ usage: result }).minSize), 20) : 1;
    const elements = Array.from({ length: count }, (_, i) => element(last, each, depth, i)).join("");
    return chain.reduceRight(
      (inner, outer) => element(outer, new Usage(source, []), 9, 0).replace(/>.*</, () => `>${inner}<`),
      elements,
    );
  });
  const named = usage
    .all("attribute")
    .filter((use) => TAGS.includes(use.name) && !use.called && (depth === 0 || !hasMember("str", use.name)));
  const children = [...new Set(named.map((use) => use.name))].map((tag) =>
    element({ tag, attributes: new Map() }, usage.part(`.${tag}`), depth, 0),
  );
  const looped =
    usage.has("iterate", "index") && usage.part(EACH).uses.length
      ? [element({ tag: "item", attributes: new Map() }, usage.part(EACH), depth, 0)]
      : [];
  return [...found, ...children, ...looped].join("");
}

/** A document with the elements and attributes that the code looks for. */
export function markupFor(usage: Usage, kind: "html" | "xml"): string {
  const body = inside(usage.with(usage.part(".getroot", RESULT)), 0);
  if (kind === "xml") return `<root>${body || "<item>Made-up text</item>"}</root>\n`;
  return `<html>${body || "<table><tr><th>A</th></tr><tr><td>1</td></tr></table>"}</html>\n`;
}

export const markup: Kind[] = [
  madeByCall({ type: "bs4.BeautifulSoup", prior: -1.5, traits: ["hash"] }, "bs4:BeautifulSoup", ({ usage }) => [
    scalar(markupFor(usage, "html")),
    scalar("html.parser"),
  ]),
];
