import { diagnosis, faultOf, lacking, refuses } from "../../src/fix/diagnosis";

/** The type of a wrapper, and how to reach what it holds. */
const CONTENTS: [type: string, to: string, why: string][] = [
  ["Response", "X.json()", "`X` is the reply, and the data is its JSON."],
  ["Response", "X.text", "`X` is the reply, and its text is needed."],
  ["HTTPResponse", "X.read().decode()", "`X` is the reply, and its text is needed."],
  ["Match", "X.group()", "`X` is the match, and the text is its group."],
  ["PosixPath", "str(X)", "`X` is a path, and text is needed."],
  ["Decimal", "float(X)", "`X` is a Decimal, which does not mix with a float."],
  ["coroutine", "await X", "`X` has no result until it is awaited."],
  ["PngImageFile", "<numpy.array>(X)", "`X` is an image, and not yet an array."],
  ["JpegImageFile", "<numpy.array>(X)", "`X` is an image, and not yet an array."],
  ["Image", "<numpy.array>(X)", "`X` is an image, and not yet an array."],
];

export default diagnosis({
  name: "wrapped-value",
  summary: "Takes the data out of a reply, a match, a path or a coroutine that is used as if it were the data.",
  example: "import re\nword = re.search('[a-z]+', '12 apples')\nprint(word.upper())",
  recognise: (incident) => CONTENTS.filter(([type]) => refuses(incident, type)),
  *fixes(incident, ways) {
    if (lacking(incident, "iterate") === "Match")
      yield ["<re.search>(REST)", "<re.finditer>(REST)", "`finditer` gives all the matches.", "upstream"];
    // A function that refuses a reply wants its text.
    for (const [type, to, why] of faultOf(incident, "type") ? ways.toReversed() : ways)
      for (const wrapper of incident.mayBe(type).slice(0, 1)) yield ["X", to, why, wrapper];
  },
});
