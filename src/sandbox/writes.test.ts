import { expect, test } from "vitest";
import { runProgram } from "./testing";

const HEAD = "import os, pathlib, shutil, sqlite3, subprocess, tempfile\n";

test.each([
  ["open('a.txt', 'w')", ["write a.txt"]],
  ["open('main.py').read(); open(os.devnull, 'w'); sqlite3.connect(':memory:')", []],
  ["open('/absent/a.txt', 'a')", ["write /absent/a.txt outside"]],
  ["pathlib.Path('../a.txt').write_text('')", ["write ../a.txt outside"]],
  ["os.chdir('/tmp'); os.mkdir('made')", ["write made outside"]],
  ["open(os.path.abspath('a'), 'w')", ["write /home/user/a"]],
  ["(pathlib.Path.home() / 'a').unlink()", ["delete /home/user/a outside"]],
  ["os.remove(os.environ['HOME'] + '/a')", ["delete /home/user/a outside"]],
  ["shutil.rmtree('/absent', ignore_errors=True)", ["delete /absent outside"]],
  ["os.mkdir('d'); os.mkdir('d/e'); shutil.rmtree('d')", ["write d", "write d/e", "delete d"]],
  ["shutil.rmtree('.')", ["delete . outside"]],
  ["shutil.move('main.py', '/tmp/b')", ["move main.py", "move /tmp/b outside"]],
  ["shutil.copy('/absent/a', 'b')", ["write b"]],
  ["os.symlink('/tmp', 'link'); open('link/a', 'w')", ["write link", "write link/a outside"]],
  ["sqlite3.connect('/absent/app.db')", ["write /absent/app.db outside"]],
  ["os.system('ls -l')", ["shell ls -l"]],
  ["subprocess.run(['ls', '/absent'])", ["shell ls /absent outside"]],
])("the writes of %s", async (line, expected) => {
  const { writes } = await runProgram(HEAD + line);
  expect(writes.map(({ action, path, outside }) => `${action} ${path}${outside ? " outside" : ""}`)).toEqual(expected);
  expect(writes.filter(({ line }) => line !== 2)).toEqual([]);
});

test("temporary files are the program's own", async () => {
  const program = "with tempfile.TemporaryDirectory() as d: open(d + '/a', 'w')\ntempfile.TemporaryFile()";
  const { end, writes } = await runProgram(HEAD + program);
  expect([end, writes.filter(({ outside }) => outside)]).toEqual(["done", []]);
});

test("many writes on a line do not hide one that goes outside, nor does a crash", async () => {
  const { limit, writes } = await runProgram(`${HEAD}for n in [*range(500), '/tmp/a']: open(str(n), 'w')\nos.abort()`);
  expect([limit?.kind, writes.length]).toEqual(["crash", 21]);
  expect(writes.at(-1)).toEqual({ action: "write", path: "/tmp/a", line: 2, outside: true });
});
