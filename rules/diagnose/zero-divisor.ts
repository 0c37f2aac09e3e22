import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { quoted, where } from "../../src/fix/words";

export default diagnosis({
  name: "zero-divisor",
  summary: "Names the divisor that is zero.",
  example: "scores = []\nprint(sum(scores) / len(scores))",
  recognise: (incident) => faultOf(incident, "zero") && incident.node.type !== "call" && incident.operands[0],
  explain: (incident, divisor) => `${quoted(divisor)} is zero${where(incident)}, and nothing can be divided by zero.`,
});
