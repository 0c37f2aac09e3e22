import { diagnosis, misuse } from "../../src/fix/diagnosis";
import { where } from "../../src/fix/words";

export default diagnosis({
  name: "changed-while-looping",
  summary: "Loops over a copy, where the loop adds to or removes from the dictionary or set that it goes through.",
  example: "stock = {'pens': 0, 'keys': 2}\nfor item in stock:\n    if not stock[item]:\n        del stock[item]",
  recognise: (incident) => misuse(incident, "changed-size"),
  explain: (incident, { type = "" }) =>
    `The loop${where(incident)} adds to or removes from the ${type.toLowerCase()} that it is going through. Loop over a copy, made with \`list()\`.`,
  fixes: () => [["for K in X: REST", "X => list(X)", "The loop changes what it goes over, so it needs a copy."]],
});
