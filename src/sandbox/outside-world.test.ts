import { expect, test } from "vitest";
import { runProgram } from "./testing";

const lines = (...parts: string[]) => parts.join("\n");
const HEAD = lines(
  "import asyncio, datetime, multiprocessing, queue, threading, time",
  "from concurrent.futures import *",
  "began = time.monotonic()",
  "def elapsed(): return int(time.monotonic() - began) // 100 * 100",
  "def nap(n): time.sleep(n); return n",
  "def go(f, *args, **more): t = threading.Thread(target=f, args=args, **more); t.start(); return t",
  "",
);

test.each([
  [
    "sleep moves every clock",
    "d = datetime.datetime.now()\ntime.sleep(86400)\nprint(elapsed(), (datetime.datetime.now() - d).days)",
    "86400 1",
  ],
  ["threads sleep side by side", "for t in [go(nap, 300), go(nap, 200)]: t.join()\nprint(elapsed())", "300"],
  ["a thread that nobody joins still runs", "go(lambda: print(threading.current_thread().name), name='w')", "w"],
  [
    "a daemon worker drains a queue",
    lines(
      "q = queue.Queue(1)",
      "def work():",
      "    while True: print(q.get(), end=' '); q.task_done()",
      "go(work, daemon=True)",
      "for n in range(3): q.put(n)",
      "q.join(); print('end')",
    ),
    "0 1 2 end",
  ],
  [
    "a consumer may start before its producer",
    "q = queue.Queue()\nc = go(lambda: print(q.get()))\ngo(q.put, 5)\nc.join()",
    "5",
  ],
  [
    "a thread that polls for a flag lets the main one set it",
    "stop = threading.Event()\ndef poll():\n    while not stop.is_set(): nap(1)\nt = go(poll); nap(3); stop.set(); t.join(); print(t.is_alive())",
    "False",
  ],
  ["polling `is_alive` ends", "t = go(nap, 1)\nwhile t.is_alive(): pass\nprint('end')", "end"],
  [
    "a timer fires unless it is cancelled",
    "a, b = [threading.Timer(500, print, [n]) for n in 'ab']\na.start(); b.start(); nap(1); a.cancel()",
    "b",
  ],
  [
    "a thread pool honours max_workers",
    "with ThreadPoolExecutor(2) as pool: print(list(pool.map(nap, [100] * 4)))\nprint(elapsed())",
    "[100, 100, 100, 100]\n200",
  ],
  [
    "a process pool completes its futures",
    "with ProcessPoolExecutor() as pool: print(sum(f.result() for f in as_completed([pool.submit(nap, n) for n in (1, 2)])))",
    "3",
  ],
  [
    "multiprocessing has pools",
    "with multiprocessing.Pool(multiprocessing.cpu_count() - 2, print, ['up']) as p: print(p.apply(nap, [3]))\nfrom multiprocessing.dummy import Pool\nprint(Pool().map(lambda n: -n, [1, 2]), Pool().starmap(pow, [(2, 3)]))",
    "up\n3\n[-1, -2] [8]",
  ],
  [
    "multiprocessing has processes and queues",
    "q = multiprocessing.Queue()\np = multiprocessing.Process(target=q.put, args=[1]); p.start()\nprint(q.get()); p.join(); print(p.exitcode)",
    "1\n0",
  ],
  [
    "a thread has no event loop but its own",
    "async def main(): print(await asyncio.to_thread(asyncio.run, asyncio.sleep(1, 'a')))\nasyncio.run(main())",
    "a",
  ],
  [
    "asyncio runs on the virtual clock",
    lines(
      "async def main():",
      "    print(await asyncio.gather(asyncio.sleep(200, 'a'), asyncio.to_thread(nap, 100)), elapsed())",
      "    try: await asyncio.wait_for(asyncio.Event().wait(), 100)",
      "    except TimeoutError: print(elapsed())",
      "asyncio.run(main())",
      "print(asyncio.new_event_loop().run_until_complete(asyncio.sleep(1, 'b')))",
    ),
    "['a', 100] 200\n300\nb",
  ],
])("%s", async (_name, program, stdout) => {
  expect(await runProgram(HEAD + program)).toMatchObject({ end: "done", stdout: `${stdout}\n` });
});

test("an error in a thread is printed and listed, and the program goes on", async () => {
  const outcome = await runProgram(`${HEAD}go(lambda: absent).join()`);
  expect(outcome).toMatchObject({ end: "done", caught: [{ fault: { name: "absent" } }], output: [{ kind: "stderr" }] });
});

test.each([
  ["import urllib.request\nurllib.request.urlopen('http://example.invalid')", "network"],
  ["import urllib.request\nurllib.request.urlopen('https://example.invalid')", "network"],
  ["import socket\nsocket.socket().connect(('example.invalid', 80))", "network"],
  ["import asyncio\nasyncio.run(asyncio.open_connection('example.invalid', 80))", "network"],
  ["import http.server as s\ns.HTTPServer(('', 0), s.BaseHTTPRequestHandler)", "socket"],
  ["import subprocess\nsubprocess.run(['true'])", "process"],
  ["import os\nos.system('true')", "process"],
  ["import os\nos.fork()", "process"],
  ["import hashlib\nhashlib.scrypt", "other"],
  ["import multiprocessing\nmultiprocessing.Pool()._pool", "other"],
  ["import curses", "other"],
  ["import tkinter\ntkinter.Tk().tk.call('info', 'patchlevel')", "other"],
  ["import threading\nthreading.Event().wait()", "other"],
  ["import winreg", undefined],
  ["open('absent')", undefined],
])("%j lacks %s", async (program, lacks) => {
  const { end, failure } = await runProgram(program);
  expect([end, failure?.lacks]).toEqual(["error", lacks]);
});

test.each(["urllib.request", "html.parser", "email.mime.text", "json.tool", "importlib.resources"])(
  "%s has to be imported, even after a run that did",
  async (module) => {
    const [top, name] = module.split(".");
    const use = `\nprint(${module}.__name__)`;
    expect((await runProgram(`import ${module}${use}`)).stdout).toBe(`${module}\n`);
    expect((await runProgram(`import ${top}${use}`)).failure).toMatchObject({
      type: "AttributeError",
      fault: { name },
    });
  },
);

test.each([
  "import os, json, collections\nos.path, json.decoder, collections.abc",
  "import urllib.request\nurllib.parse, urllib.error",
  "import http.server, email\nemail.utils",
  "import asyncio, concurrent\nconcurrent.futures.ProcessPoolExecutor",
  "import unittest.mock, xml.dom.minidom\nfrom xml import *\ndom",
])("a submodule that comes with another import is there: %j", async (program) => {
  for (const _ of [1, 2]) expect((await runProgram(program)).failure).toBeNull();
});

test("the insides of a pool that we only imitate are our gap, and a misspelt method is not", async () => {
  const lacks = async (member: string) =>
    (await runProgram(`import multiprocessing\nmultiprocessing.Pool().${member}`)).failure?.lacks;
  expect([await lacks("_pool"), await lacks("mpa")]).toEqual(["other", undefined]);
});
