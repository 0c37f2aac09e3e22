import { testRule } from "../testing";
import { supplyEnvironment } from "./supply-environment";

testRule(
  supplyEnvironment,
  [{ code: "import os\nprint(os.getenv('CITY').upper())", prints: "OSLO\n" }],
  [
    ["import os\nprint({'a': 1}[os.getenv('KEY', 'b')])", "bug"],
    ["import os\nprint(os.getenv('NOT_SET'))", "runs"],
  ],
);
