import { type Kind, madeByCall, type Trait } from "../kind";
import { bytes, call, type Shape, scalar } from "../shape";
import type { Slot } from "../slot";
import { fileContent, textIn } from "./content";

const STREAM: Trait[] = ["iterate", "enter", "hash"];
const bytesFor = (slot: Slot) => [bytes(textIn(fileContent(slot), true))];

function pathFor({ usage, name }: Slot): Shape[] {
  const isListed = usage.calls("iterdir", "glob", "rglob", "mkdir").length > 0;
  return [scalar(isListed || usage.has("operator") || /dir|folder/i.test(name) ? "data" : "data.txt")];
}

export const files: Kind[] = [
  madeByCall({ type: "pathlib.Path", prior: -0.3, traits: ["hash", "order"] }, "pathlib:Path", pathFor),
  madeByCall({ type: "io.TextIOWrapper", prior: -0.2, traits: STREAM }, "io:TextIOWrapper", (slot) => [
    call("io.BytesIO", "io:BytesIO", bytesFor(slot)),
  ]),
  madeByCall({ type: "io.StringIO", prior: -1, traits: STREAM }, "io:StringIO", (slot) => [
    scalar(textIn(fileContent(slot))),
  ]),
  madeByCall({ type: "io.BytesIO", prior: -1, traits: STREAM }, "io:BytesIO", bytesFor),
];
