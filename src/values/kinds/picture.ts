import { type Kind, madeByCall } from "../kind";
import { scalar, tuple } from "../shape";

export const pictures: Kind[] = [
  madeByCall({ type: "PIL.Image", prior: -1, traits: ["enter"] }, "PIL:Image.new", () => [
    scalar("RGB"),
    tuple([scalar(32), scalar(32)]),
    scalar("teal"),
  ]),
  madeByCall({ type: "matplotlib.axes.Axes", prior: -1.5, traits: ["hash"] }, "matplotlib.pyplot:gca"),
  madeByCall({ type: "matplotlib.figure.Figure", prior: -1.6, traits: ["hash"] }, "matplotlib.pyplot:figure"),
];
