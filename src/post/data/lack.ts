import { calledName, callOf, lastName } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { isA, type Node } from "../../python/tree";

/** What the reader of a post has to be told of Python and its libraries. */
export interface Known {
  /** Python or an import may give this free name. */
  isProvided(name: string): boolean;
  hasMember(type: string, member: string): boolean;
}

/** A name that the code reads and nothing defines. */
export interface Lack {
  name: string;
  reads: Node[];
  /** The attributes that the code takes from it. */
  members: string[];
  /** It is parsed or split, so it holds text. */
  isText: boolean;
  /** It could as well be a missing import, or a builtin. */
  isProvided: boolean;
}

const TEXT_READERS = words("loads StringIO fromstring BeautifulSoup literal_eval read_json parseString XML");
const TEXT_METHODS = words("split splitlines strip");

export function lacksOf(source: Source, known: Known): Lack[] {
  const globals = source.scopes.all().filter(({ scope, name }) => scope === source.tree && !name.startsWith("__"));
  return globals.flatMap(({ name }) => {
    const reads = source.freeReads(name);
    if (reads.length === 0 || reads.some(callOf)) return [];
    const members = reads.flatMap(({ parent }) => (isA(parent, "attribute") ? lastName(parent) : []));
    const isParsed = reads.some(
      ({ parent }) => isA(parent, "argument_list") && TEXT_READERS.includes(calledName(parent.parent as Node)),
    );
    const isText = isParsed || members.some((member) => TEXT_METHODS.includes(member));
    return { name, reads, members, isText, isProvided: !isParsed && known.isProvided(name) };
  });
}
