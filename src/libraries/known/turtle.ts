import { words } from "../../python/table";
import type { Library } from "../library";

const ofBoth = (names: string) =>
  words(names)
    .map((name) => `turtle.${name} turtle.Turtle.${name}`)
    .join(" ");

export const turtle: Library = {
  importable: { turtle: "Turtle" },
  classes: { "turtle.Turtle": { derived: true } },
  parameters: [
    [ofBoth("fd bk left right lt rt setheading setx sety pensize"), "number"],
    ["turtle.forward turtle.backward turtle.circle", "number"],
    [`${ofBoth("pencolor fillcolor")} turtle.bgcolor`, "colour"],
  ],
};
