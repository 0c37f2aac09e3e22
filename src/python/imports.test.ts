import { expect, test } from "vitest";
import { applyEdits } from "./edits";
import { addImport } from "./imports";
import { sourceOf } from "./testing";

test.each([
  ["x = 1\n", "import json\nx = 1\n"],
  ['"""Two\nlines."""\nx = 1\n', '"""Two\nlines."""\nimport json\nx = 1\n'],
  ['"Doc"\nfrom __future__ import annotations\nx = 1', '"Doc"\nfrom __future__ import annotations\nimport json\nx = 1'],
  ["#!/usr/bin/env python\nx = 1", "#!/usr/bin/env python\nimport json\nx = 1"],
  ['"Doc"', '"Doc"\nimport json'],
  ['f"{x}"', 'import json\nf"{x}"'],
  ["import os, json\njson.loads(x)", "import os, json\njson.loads(x)"],
  ["import json as j", "import json\nimport json as j"],
  ["def f():\n    import json", "import json\ndef f():\n    import json"],
  ["json.loads(x)\nimport json", "import json\njson.loads(x)\nimport json"],
])("adds an import to %j", async (code, wanted) => {
  expect(applyEdits(code, addImport(await sourceOf(code), { module: "json" }))).toBe(wanted);
});
