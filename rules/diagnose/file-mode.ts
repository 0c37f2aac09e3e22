import { diagnosis, misuse } from "../../src/fix/diagnosis";
import { changingAll } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { argument, calledName, stringOf } from "../../src/python/nodes";

export default diagnosis({
  name: "file-mode",
  summary: "Opens a file in a mode that allows what is done with it, and explains one that is closed already.",
  example: "log = open('log.txt')\nlog.write('started')",
  recognise: (incident) => misuse(incident, "file-mode", "closed-file"),
  explain: (incident, { able }) =>
    able
      ? `The file is not ${able}${where(incident)}, because of the mode that it was opened in.`
      : `The file is already closed${where(incident)}. A \`with\` block closes its file as soon as the block ends.`,
  *fixes(incident, { able }) {
    if (able === "writable")
      yield ["open(P)", 'open(P, "a")', "Without a mode, a file is opened only for reading.", "upstream"];
    const modes = incident
      .trail()
      .filter((one) => able && calledName(one) === "open")
      .map((call) => argument(call, 1, "mode"));
    yield* changingAll(
      modes,
      (mode) => JSON.stringify(`${stringOf(mode)}+`),
      "With a `+` in its mode, a file can be both read and written.",
    );
  },
});
