import { expect, test } from "vitest";
import type { Recording } from "../../../engine/recording";
import { runProgram } from "../../../sandbox/testing";
import { arrowsOf } from "./arrows";
import { layOut, type Rectangle } from "./layout";
import { FOLDED, sceneAt } from "./scene";

const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each([
  "def sort(xs):\n    return xs and sort([x for x in xs if x < xs[0]]) + xs[:1] + sort([x for x in xs if x > xs[0]])\nprint(sort([4, 1, 6, 3, 9]))",
  "graph = {n: [] for n in 'abc'}\nfor a, b in ['ab', 'bc', 'ca']:\n    graph[a].append(graph[b])\nprint(len(graph))",
  "from dataclasses import dataclass, field\n@dataclass\nclass P:\n    x: int\n    near: list = field(default_factory=list)\np = P(1)\np.near.append(P(2, [p]))\nprint(p.x)",
  "from collections import *\nP = namedtuple('P', 'x y')\nall_ = [P(1, []), deque('ab'), Counter('aab'), defaultdict(list, a=[]), OrderedDict(a=1), {(1, 2): frozenset({3})}]\nprint(all_)",
  "import asyncio\nasync def ticks():\n    yield [1]\nasync def job(n):\n    await asyncio.sleep(n)\n    async for t in ticks():\n        print(n, t)\nasync def main():\n    await asyncio.gather(job(2), job(1))\nasyncio.run(main())",
  "import threading\nseen = []\nworkers = [threading.Thread(target=lambda n=n: seen.append([n])) for n in range(2)]\nfor w in workers:\n    w.start()\n    w.join()\nprint(seen)",
  "import functools\ndef loud(f):\n    @functools.wraps(f)\n    def inner(*args, **named):\n        return f(*args, **named)\n    return inner\n@loud\n@functools.cache\ndef f(n):\n    return n and f(n - 1)\nprint(f(2))",
  "def a():\n    try:\n        yield from (n for n in [[1], [2]])\n    finally:\n        print('closed')\ng = a()\nfirst = next(g)\ndel g\nprint(first)",
  "import enum, decimal, datetime, sys\nclass C(enum.Enum):\n    A = 1\nodd = [C.A, decimal.Decimal('1.5'), datetime.date.min, 10**5000, float('nan'), '\\ud800名' * 99, b'x', sys.stdout, ..., len]\nwith open('f', 'w') as out:\n    print(len(odd))\nsys.exit(3)",
])("recording changes nothing, no boxes overlap, and every reference has an arrow: %j", async (program) => {
  const plain = await runProgram(program);
  const outcome = await runProgram(program, { display: true, record: { from: 0, skip: [] } });
  expect([outcome.end, outcome.stdout]).toEqual([plain.end, plain.stdout]);
  expect(plain.end).not.toBe("error");

  const recording = outcome.recording as Recording;
  const layout = layOut(recording, FOLDED, 700);
  expect(layout.places.size).toBeGreaterThan(0);
  for (const step of recording.steps) {
    const scene = sceneAt(recording, layout.boxes, step, FOLDED);
    const boxes = [...scene.boxes].map(([id, { width, height }]) => ({
      ...(layout.places.get(id) as Rectangle),
      width,
      height,
    }));
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    expect(arrowsOf(scene, layout).filter(({ path }) => !/NaN|Infinity/.test(path))).toHaveLength(scene.links.length);
  }
});
