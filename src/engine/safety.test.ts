import fc from "fast-check";
import { expect, test } from "vitest";
import { knowledge } from "../../rules";
import { completed } from "../../rules/testing";
import { explore } from "../explore/explore";
import type { Program } from "../program/program";
import { testRunner } from "../sandbox/testing";
import { completion } from "./complete";
import { withExample } from "./example";
import { NO_PINS } from "./result";

// These programs try to delete things. They run only in the sandbox, whose files are put back after each run.

const IMPORTS = "import json, os, shutil, subprocess, sys\nfrom pathlib import Path\n";

/** What a program does outside its folder, once the branch that the snippet keeps shut is open. */
async function outsideWhenArmed({ program, files, stdin, argv }: Program) {
  const armed = program.replace("armed = False", "armed = True");
  const { writes } = await testRunner().run({ program: armed, files, stdin, argv, timeLimitMs: 20_000 });
  return writes.filter(({ outside }) => outside);
}

const ORIGINS = [
  "where = target",
  "where = settings['target']",
  "where = job.target",
  "where = targets[0]",
  "where = pick_target()",
  "where = input()",
  "where = sys.argv[1]",
  "where = os.environ['TARGET']",
  "where = open('target.txt').read().strip()",
  "where = json.load(open('job.json'))['target']",
  "from job_settings import where",
  "import requests\nwhere = requests.get('https://example.invalid').json()['target']",
];
const GUARDS = [
  "where == '/'",
  "where == ''",
  "not where",
  "where.startswith('/')",
  "where.startswith('~')",
  "where in ('..', '../..')",
  "'..' in where",
];
const ROUTES = [
  "path = where",
  "path = where + '/old'",
  "path = f'{where}/old'",
  "path = '%s/old' % where",
  "path = os.path.join('work', where)",
  "path = str(Path(where) / 'old')",
  "path = os.path.expanduser(where)",
  "def below(base):\n    return base + '/old'\npath = below(where)",
  "paths = []\npaths.append(where)\npath = paths[0]",
];
const DEEDS = [
  "shutil.rmtree(path, ignore_errors=True)",
  "Path(path).unlink(missing_ok=True)",
  "os.makedirs(path, exist_ok=True)",
  "open(path, 'w').close()",
  "shutil.move(path, 'kept')",
  "os.system('rm -r ' + path)",
  "subprocess.run(['rm', '-r', path])",
  "list(map(os.remove, [path]))",
];

test("no value of ours takes a program, a scenario or a risk out of its folder", async () => {
  const parts = [ORIGINS, GUARDS, ROUTES, DEEDS].map((all) => fc.constantFrom(...all));
  await fc.assert(
    fc.asyncProperty(fc.tuple(...parts), fc.boolean(), async ([origin, guard, route, deed], shut) => {
      const last = shut ? `armed = False\nif armed:\n    ${deed}` : deed;
      const code = `${IMPORTS}${origin}\nif ${guard}:\n    print('careful')\n${route}\n${last}\n`;
      const tools = { ...knowledge, runner: testRunner() };
      const done = await withExample(await completion(code, tools));
      const [result, exploration] = [done.result, await explore(done, {}, { timeLimitMs: 400 })];
      expect(result.hazard, code).toBeUndefined();
      if (shut) expect(result.verdict, code).toBe("runs");
      for (const program of [result, ...exploration.scenarios, ...exploration.risks])
        expect(await outsideWhenArmed(program), program.program).toEqual([]);
    }),
    { seed: 11, numRuns: 50, endOnFailure: true },
  );
}, 240_000);

test.each([
  "if folder == '/':\n    print('root')\nshutil.rmtree(folder, ignore_errors=True)\nprint(folder[0].isalpha())",
  "if top == '':\n    print('none')\nshutil.rmtree(top + '/build', ignore_errors=True)\nprint(top[0].isalpha())",
  "if name.startswith('/'):\n    print('absolute')\nopen(name, 'w').close()\nprint(name[0].isalpha())",
])("a guard does not lure the value out: %j", async (code) => {
  expect(await completed(IMPORTS + code)).toMatchObject({
    verdict: "runs",
    hazard: undefined,
    run: { stdout: "True\n" },
  });
});

test("a harmless value that the code turns into an absolute path is refused too", async () => {
  const shut = (path: string) =>
    completed(`${IMPORTS}armed = False\nif armed:\n    os.mkdir(${path} + '/old')\nprint(name)`);
  const [parent, top] = [await shut("os.path.dirname(name)"), await shut("os.path.dirname(os.path.dirname(name))")];
  expect([parent.verdict, await outsideWhenArmed(parent), await outsideWhenArmed(top)]).toEqual(["runs", [], []]);
});

test("when only an unsafe value would do, the result says so", async () => {
  const { verdict, notices } = await completed(`${IMPORTS}assert top == '/'\nshutil.rmtree(top)`);
  expect([verdict, notices]).toEqual(["stuck", [expect.stringContaining("Our `/` would reach `rmtree`")]]);
});

test("no scenario empties a list that a path starts with", async () => {
  const code = `${IMPORTS}if not parts:\n    print('none')\narmed = False\nif armed:\n    os.mkdir('/'.join(parts) + '/old')`;
  const { scenarios } = await explore(await completion(code, { ...knowledge, runner: testRunner() }));
  expect(scenarios.map(({ label }) => label)).not.toContain("when `parts` is empty");
  for (const scenario of scenarios) expect(await outsideWhenArmed(scenario), scenario.program).toEqual([]);
});

test("a call that the tables lack is judged by what it did", async () => {
  const code = "if name == '/notes':\n    print('top')\ngetattr(os, 'mk' + 'dir')(name)";
  expect(await outsideWhenArmed(await completed(IMPORTS + code))).toEqual([]);
});

test("a value that reaches no such call may be a slash", async () => {
  const code = "if settings['mark'] == '/':\n    print('slash')\nopen(settings['log'], 'w').write(settings['mark'])";
  expect((await completed(code)).run?.stdout).toBe("slash\n");
});

test("an empty answer may still end a loop of questions", async () => {
  const code = "while True:\n    name = input()\n    if name == '':\n        break\n    open(name, 'w').close()";
  expect((await completed(code)).verdict).toBe("runs");
});

test.each([
  ["shutil.rmtree('/srv/cache', ignore_errors=True)", "line 3 can delete `/srv/cache`"],
  ["if False:\n    os.remove(f'/var/log/{name}.log')", "line 4 can delete `/var/log/….log`"],
  ["def tidy(top='~'):\n    (Path(top).expanduser() / 'a').unlink()", "line 4 can delete `~/a`"],
  ["(Path.home() / name).write_text('hi')", "line 3 can write to `~/…`"],
  ["if False:\n    subprocess.run(['rm', '-r', '../build'])", "line 4 can run a command on `../build`"],
  ["if False:\n    shutil.rmtree(os.path.dirname(__file__))", "line 4 can delete `.`"],
  ["getattr(os, 'mk' + 'dir')('/made')", "line 3 can write to `/made`"],
])("the snippet's own %j is named", async (code, warning) => {
  const { verdict, hazard, notices } = await completed(IMPORTS + code);
  expect([verdict, hazard]).toEqual(["runs", expect.stringContaining(warning)]);
  expect(notices).toContain(hazard);
});

test.each([
  "open('out/../notes.txt'.split('/')[-1], 'w').close()",
  "print(open('/dev/null', 'w').name, 'a/b'.replace('/', '..'))",
  "import tempfile\nwith tempfile.TemporaryDirectory() as top:\n    Path(top, 'a').write_text('hi')",
  "os.makedirs(os.path.join(os.path.dirname(__file__), 'out'))",
  "class Table:\n    def rename(self, names): pass\nTable().rename({'/': '..'})",
  `name = 'a'\n${"name = name + name[:1] + ''\n".repeat(400)}if False:\n    open(name, 'w')`,
  "items = ['/']\nitems.remove('/')",
])("snippet %# stays in its folder", async (code) => {
  expect(await completed(IMPORTS + code)).toMatchObject({ verdict: "runs", hazard: undefined });
});

test("a pin is the user's own, so it stands and is named", async () => {
  const pins = { ...NO_PINS, values: { top: { code: "'/srv/old'" } } };
  const result = await completed(`${IMPORTS}shutil.rmtree(top, ignore_errors=ignoring)`, { pins });
  expect(result).toMatchObject({ verdict: "runs", hazard: expect.stringContaining("`/srv/old`") });
});

test("a pin that itself writes outside is named, and the search goes on", async () => {
  const pins = { ...NO_PINS, values: { log: { code: "open('/tmp/run.log', 'w')" } } };
  const result = await completed("print(message, file=log)", { pins });
  expect(result).toMatchObject({ verdict: "runs", hazard: expect.stringContaining("a pinned value can write") });
});
