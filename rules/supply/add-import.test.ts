import { testRule } from "../testing";
import { addImport } from "./add-import";

testRule(
  addImport,
  [
    { code: "pprint([1])", prints: "[1]\n" },
    { code: "app = Flask(__name__)\nprint('made')", prints: "made\n" },
    { code: "print(datetime.date(2020, 1, 2))", prints: "2020-01-02\n", supplies: "import datetime\n" },
    { code: "print(datetime(2020, 1, 2).year)", prints: "2020\n", supplies: "from datetime import datetime" },
    { code: "print(list(combinations('abc', 2))[0])", prints: "('a', 'b')\n" },
    { code: "import xml\nprint(xml.dom.XML_NAMESPACE[:4])", prints: "http\n" },
    { code: "import pygments\nprint(pygments.token.Name)", prints: "Token.Name\n", needs: ["pygments"] },
    { code: "print(np.arange(4).sum())", prints: "6\n", needs: ["numpy"] },
  ],
  [
    ["print(string.upper())", "runs"],
    ["print(count + 1)", "runs"],
    ["import math\nprint(math.cosine(1))", "bug"],
  ],
);
