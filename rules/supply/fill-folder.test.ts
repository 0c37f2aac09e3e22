import { testRule } from "../testing";
import { fillFolder } from "./fill-folder";

testRule(
  fillFolder,
  [
    {
      code: "from pathlib import Path\nfor p in sorted(Path('docs').glob('*.md')):\n    print(p)",
      prints: "docs/first.md\ndocs/second.md\n",
    },
  ],
  [["import glob\nprint(glob.glob('*.nothing'))", "runs"]],
);
