import { calledName, callOf, lastName } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { isA, type Node } from "../../python/tree";

/** What the reader of a post has to be told of Python and its libraries. */
export interface Known {
  /** Python gives this free name, or it is plainly a module from which the code takes these members. */
  isProvided(name: string, members: string[]): boolean;
  /** Some module has such a name, as one has `pi` and `text`. */
  isImportable(name: string): boolean;
  hasMember(type: string, member: string): boolean;
}

/** A name that the code reads and nothing defines. */
export interface MissingName {
  name: string;
  reads: Node[];
  /** The attributes that the code takes from it. */
  members: string[];
  /** It is parsed or split, so it holds text. */
  isText: boolean;
  /** It is indexed, looped over or measured. */
  isCollection: boolean;
  /** It is a builtin, or a module whose import is missing. */
  isProvided: boolean;
}

const TEXT_READERS = words("loads StringIO fromstring BeautifulSoup literal_eval read_json parseString XML");
const AGGREGATES = words("len sorted sum min max set list enumerate zip reversed join Counter");
const TEXT_METHODS = words("split splitlines strip");

export function missingNamesOf(source: Source, known: Known): MissingName[] {
  const globals = source.scopes.all().filter(({ scope, name }) => scope === source.tree && !name.startsWith("__"));
  return globals.flatMap(({ name }) => {
    const reads = source.freeReads(name);
    if (reads.length === 0 || reads.some(callOf)) return [];
    const members = reads.flatMap(({ parent }) => (isA(parent, "attribute") ? lastName(parent) : []));
    const isParsed = reads.some(
      ({ parent }) => isA(parent, "argument_list") && TEXT_READERS.includes(calledName(parent.parent as Node)),
    );
    const isText = isParsed || members.some((member) => TEXT_METHODS.includes(member));
    return {
      name,
      reads,
      members,
      isText,
      isCollection: reads.some(isGoneThrough),
      isProvided: !isParsed && known.isProvided(name, members),
    };
  });
}

function isGoneThrough({ parent, field }: Node): boolean {
  if (isA(parent, "argument_list")) return AGGREGATES.includes(calledName(parent.parent as Node));
  return isA(parent, "subscript") ? field === "value" : isA(parent, "for_statement", "for_in_clause");
}
