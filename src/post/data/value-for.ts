import type { Source } from "../../python/source";
import { words } from "../../python/table";
import type { Known, MissingName } from "./missing-name";
import type { PlacedBlock } from "./placed-block";
import { dedented } from "./read-table";
import { readingsOf, type ValueReading, withDtypes } from "./readings";

/** What code may hold in the place of a text that the post shows, each known by what is taken from it. */
const HOLDERS = [
  {
    of: "markup",
    members: words("find_all findAll select select_one get_text prettify find title body"),
    type: "bs4.BeautifulSoup",
    imports: { BeautifulSoup: "from bs4 import BeautifulSoup" },
    around: (text: string) => `BeautifulSoup(${text}, "html.parser")`,
  },
  {
    of: "markup",
    members: words("getroot"),
    type: "xml.etree.ElementTree.ElementTree",
    imports: { ElementTree: "from xml.etree import ElementTree" },
    around: (text: string) => `ElementTree.ElementTree(ElementTree.fromstring(${text}))`,
  },
  {
    of: "markup",
    members: words("findall findtext iter iterfind attrib tag"),
    type: "xml.etree.ElementTree.Element",
    imports: { ElementTree: "from xml.etree import ElementTree" },
    around: (text: string) => `ElementTree.fromstring(${text})`,
  },
] as const;

/** The values that a block gives for a name, the likeliest first. None where the code cannot mean that block by it. */
export function valuesFor(
  lack: MissingName,
  placed: PlacedBlock,
  all: PlacedBlock[],
  source: Source,
  known: Known,
): ValueReading[] {
  const { content, block, echo } = placed;
  if (content.kind === "value" && (!lack.isText || ["str", "bytes"].includes(content.literal.type))) {
    const { literal } = content;
    if (content.isJson && lack.members.includes("json")) {
      const code = `SimpleNamespace(status_code=200, ok=True, raise_for_status=lambda: None, json=lambda: ${literal.code})`;
      return [
        { code, imports: { SimpleNamespace: "from types import SimpleNamespace" }, type: "types.SimpleNamespace" },
      ];
    }
    // Under the name itself there is no doubt, and a member that the value lacks is the code's mistake.
    return echo || lack.members.every((member) => known.hasMember(literal.type, member)) ? [literal] : [];
  }
  if ("table" in content && content.table && !lack.isText) {
    const dtypes = all.find((other) => other.echo?.shows === "dtypes" && other.echo.name.text === lack.name)?.content;
    return readingsOf(dtypes?.kind === "table" ? withDtypes(content.table, dtypes.table) : content.table, source);
  }

  const text = textLiteral(dedented(block.text.split("\n")).join("\n"));
  // Both libraries have `find`, so the name has to tell them apart.
  const holders = HOLDERS.filter(({ of }) => of === content.kind && !lack.isText).slice(lack.name === "root" ? 2 : 0);
  const holder =
    holders.findLast(({ members }) => members.some((member) => lack.members.includes(member))) ??
    (lack.name === "root" ? holders[0] : undefined);
  if (holder) return [{ code: holder.around(text), imports: holder.imports, type: holder.type }];
  // Whatever else Python shows, such as `<Point object>` or a traceback, does not give the value back.
  const isObject = block.text.trimStart().startsWith("<") && content.kind !== "markup";
  const isShown = echo
    ? echo.isPrinted && !isObject && lack.isText
    : lack.isText || content.kind !== "text" || block.isForeign;
  return isShown && lack.members.every((member) => known.hasMember("str", member))
    ? [{ code: text, imports: {}, type: "str" }]
    : [];
}

function textLiteral(text: string): string {
  if (!text.includes("\n")) return JSON.stringify(text);
  const escaped = text.replaceAll("\\", "\\\\").replaceAll('"""', '\\"\\"\\"');
  return `"""\\\n${escaped}${escaped.endsWith('"') ? "\\\n" : ""}"""`;
}
