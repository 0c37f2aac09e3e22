import { expect, test } from "vitest";
import { completionOf } from "../../rules/testing";
import { needsModules, runProgram } from "../sandbox/testing";
import { withReproduction } from "./reproduce";

const reproduced = async (paste: string) => withReproduction(paste, await completionOf(paste));

interface Case {
  code: string;
  error: string;
  cause: string;
  line: number;
  needs?: string[];
  isLastResort?: true;
}

const NO_GROUP = "AttributeError: 'NoneType' object has no attribute 'group'";

test.for<Case>([
  {
    code: "import re\nfound = re.match(r'SKU-(\\d+)', label)\nprint(found.group(1))",
    error: NO_GROUP,
    cause: "when `label` does not match `SKU-(\\d+)`",
    line: 3,
  },
  {
    code: "print(weight + 2)",
    error: "TypeError: cannot concatenate 'str' and 'int' objects",
    cause: "when `weight` is a `str`",
    line: 1,
  },
  {
    code: "print(low < high)",
    error: "TypeError: unorderable types: list() < str()",
    cause: "when `low` is a `list` and `high` is a `str`",
    line: 1,
  },
  {
    code: "for line in open('sizes.txt'):\n    print(int(line))",
    error: "ValueError: invalid literal for int() with base 10: 'large\\n'",
    cause: 'when `line` is `"large\\n"`',
    line: 2,
  },
  {
    code: "import json\nuser = json.load(open('user.json'))\nprint(user['name'], user['phone'])",
    error: "KeyError: 'phone'",
    cause: 'has no `"phone"`',
    line: 3,
  },
  {
    code: "print(settings.get('theme').upper())",
    error: "AttributeError: 'NoneType' object has no attribute 'upper'",
    cause: "when `settings` has no `'theme'`",
    line: 1,
  },
  {
    code: "def mean(marks):\n    return sum(marks) / len(marks)",
    error: "ZeroDivisionError: integer division or modulo by zero",
    cause: "when `mean` is called and `marks` is empty",
    line: 2,
  },
  {
    code: "print(words[0])\nprint(words[2])  # IndexError: list index out of range",
    error: "",
    cause: "when `words` has 1 item",
    line: 2,
  },
  {
    code: "pprint({'a': 1})",
    error: "TypeError: 'module' object is not callable",
    cause: "when `pprint` comes from `import pprint`",
    line: 1,
  },
  {
    code: "print(colour)",
    error: "NameError: global name 'colour' is not defined",
    cause: "when nothing has defined `colour`",
    line: 1,
  },
  {
    code: "n = 5\nprint(len(n))",
    error: "TypeError: object of type 'int' has no len()",
    cause: "with the code as it stands",
    line: 2,
  },
  {
    code: "print(title.strip())",
    error: "AttributeError: 'NoneType' object has no attribute 'strip'",
    cause: "when `title` is None",
    line: 1,
    isLastResort: true,
  },
  {
    code: "print(max([3, 9]))",
    error: "TypeError: 'int' object is not callable",
    cause: "when earlier code has used the name `max` for an `int`",
    line: 1,
    isLastResort: true,
  },
  {
    code: "import csv\nfor row in csv.reader(open('crew.csv')):\n    print(row[1])",
    error: "IndexError: list index out of range",
    cause: "when `crew.csv` ends in a blank line",
    line: 3,
  },
  {
    code: "print(open('menu.txt').read())",
    error: "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 3: invalid continuation byte",
    cause: "holds the byte `0xe9`",
    line: 1,
  },
  {
    code: "open('menu.txt')",
    error: "IOError: [Errno 2] No such file or directory: 'menu.txt'",
    cause: "when there is no `menu.txt`",
    line: 1,
  },
  { code: "import os\nprint(os.environ['TOKEN'])", error: "KeyError: 'TOKEN'", cause: "has no `TOKEN`", line: 2 },
  { code: "print(stock[part])", error: "KeyError: u'bolt'", cause: '`part` is `"bolt"`', line: 1 },
  {
    code: "df['town'] = df['town'].apply(lambda name: name.lower())",
    error: "AttributeError: 'float' object has no attribute 'lower'",
    cause: "has a missing value",
    line: 1,
    needs: ["pandas"],
  },
  {
    code: "soup = BeautifulSoup(page, 'html.parser')\nprint(soup.find('h2', class_='price').text)",
    error: "AttributeError: 'NoneType' object has no attribute 'text'",
    cause: "when `page` has nothing that `find('h2', class_='price')` finds",
    line: 2,
    needs: ["bs4"],
  },
])("reproduces $error $cause", async ({ code, error, cause, line, needs = [], isLastResort = false }, context) => {
  await needsModules(context, ...needs);
  const { reproduction, postedError } = await reproduced(`${code}\n\n${error}\n`);
  expect(reproduction, postedError?.instead ?? "").toMatchObject({ error: { span: { line } }, isLastResort });
  expect(reproduction?.cause).toContain(cause);
  const { program = "", files, stdin, argv } = reproduction ?? {};
  expect(program).not.toContain("raise");
  expect((await runProgram(program, { files, stdin, argv })).failure?.classes).toContain(
    postedError?.type.replace("IOError", "OSError"),
  );
});

test("the failing input stands beside a working one, and the main program still runs", async () => {
  const result = await reproduced('print(weight + 2)\n\nTypeError: can only concatenate str (not "int") to str\n');
  const [{ failing = "", working } = {}] = result.reproduction?.inputs ?? [];
  expect(result.verdict).toBe("runs");
  expect(working).toMatch(/^weight = [\d.]+$/);
  expect(failing.replaceAll('"', "")).toBe(working);
});

test.for([
  ["print(1 + 2)\n\nKeyError: 'a'", "Instead it runs to the end."],
  ["print([][0])\n\nKeyError: 'a'", "Instead it stops on line 1 with `IndexError: list index out of range`."],
  ["def f(xs: list[int]): pass\n\nTypeError: 'type' object is not subscriptable", "Since Python 3.9"],
  ["print('a'.removeprefix('a'))\n\nAttributeError: 'str' object has no attribute 'removeprefix'", "Today's `str` has"],
])("says why %j is not reproduced", async ([paste = "", instead = ""]) => {
  const { reproduction, postedError } = await reproduced(paste);
  expect(reproduction).toBeNull();
  expect(postedError?.instead).toContain(instead);
});

test("a traceback alone gives its own line of code", async () => {
  const paste = `Traceback (most recent call last):
  File "shop.py", line 31, in <module>
    main()
  File "shop.py", line 12, in main
    share = bill / guests
ZeroDivisionError: division by zero
`;
  expect((await reproduced(paste)).reproduction).toMatchObject({
    cause: "when `guests` is `0`",
    error: { span: { line: 5 } },
  });
});

test("a paste that shows no error is left as it is", async () => {
  expect(await reproduced("print(total)")).not.toHaveProperty("postedError");
});

const CONNECTED = "import socket\nlink = socket.socket()\nlink.connect(('localhost', 9000))\n";

test.for([
  [`${CONNECTED}link.send('ping')`, "bug"],
  [`${CONNECTED}link.sendall(b'ping')\nprint(link.recv(64).decode())`, "runs"],
  [`${CONNECTED}link.send(greeting)`, "runs"],
  ["import socket\nsocket.socket(socket.AF_INET, socket.SOCK_DGRAM).sendto('ping', ('localhost', 9000))", "bug"],
  ["client.sendall('ping')", "bug"],
  ["pipe.send('ping')\nprint(pipe.recv())", "runs"],
])("a made-up socket is as strict as a real one: %j", async ([code = "", verdict]) => {
  const { result } = await completionOf(code);
  expect(result.verdict, result.program).toBe(verdict);
});

test("a row that our database lacks is not the snippet's bug", async () => {
  const query = "SELECT price FROM parts WHERE length(name) = 40";
  const code = `import sqlite3\ndb = sqlite3.connect('parts.db')\nprint(db.execute("${query}").fetchone()[0])`;
  expect((await completionOf(code)).result.verdict).toBe("stuck");
});
