import { type Kind, madeByCall } from "../kind";
import { scalar } from "../shape";

export const tools: Kind[] = [
  madeByCall({ type: "logging.Logger", prior: -1, traits: ["hash"] }, "logging:getLogger", () => [scalar("example")]),
  madeByCall({ type: "argparse.ArgumentParser", prior: -1, traits: ["hash"] }, "argparse:ArgumentParser"),
  madeByCall({ type: "queue.Queue", prior: -1, traits: ["hash"] }, "queue:Queue"),
];
