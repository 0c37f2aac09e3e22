import { testRule } from "../testing";
import { supplyStream } from "./supply-stream";

testRule(
  supplyStream,
  [
    { code: "import json, sys\nprint(json.load(sys.stdin)['city'])", prints: "Oslo\n" },
    { code: "import sys\nn = int(sys.stdin.readline())\nprint(type(n).__name__)", prints: "int\n" },
    { code: "from sys import stdin\nfirst = [float(x) for x in stdin.readlines()][0]" },
  ],
  [["print(input())", "runs"]],
);
