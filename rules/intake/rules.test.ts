import { describe, expect, test } from "vitest";
import { testRunner } from "../../src/sandbox/testing";
import { intakeRules, takeIn } from "./index";

/** For each rule: pastes with the code that they must become, and pastes that must not use the rule. */
const CASES: Record<string, { mends: [string, string][]; leaves: string[] }> = {
  "invisible-characters": {
    mends: [
      ["if x:\n\u00a0\u00a0y\u200b =\u2009'a\u00a0b'", "if x:\n  y = 'a\u00a0b'"],
      ["x = 1\0", "x = 1"],
      ["x = 1 \\ \n  + 2", "x = 1 \\\n  + 2"],
    ],
    leaves: ["s = '''a\n\u00a0b'''\nprint s"],
  },
  "html-entities": {
    mends: [
      ["if a &lt;= b: s = &#39;x&#39;", "if a <= b: s = 'x'"],
      ["if a &gt; 1: s = '&amp;'", "if a > 1: s = '&amp;'"],
      ["<pre><code>x = 1 &lt; 2\nf(x)</code></pre>", "x = 1 < 2\nf(x)"],
      ["&gt;&gt;&gt; f(&quot;a&quot;)", 'f("a")'],
    ],
    leaves: ["print '&lt;'"],
  },
  quoting: {
    mends: [
      ["> > if x:\n> >     y()\n> >\n> > z()", "if x:\n    y()\n\nz()"],
      ["+x = 1\n+f(x)", "x = 1\nf(x)"],
    ],
    leaves: ["f(1)\n> 8\ng(2)\n> 9"],
  },
  markdown: {
    mends: [
      ["It's easy:\n```py\nx = 1\n```\nOutput:\n```\nok\n```", "# It's easy:\nx = 1\n# Output:\n# ok"],
      ["1. Run:\n   ```sh\n   ls\n   ```\n   ~~~\n   f()\n   ~~~", "# 1. Run:\n   # ls\nf()"],
      ["x = 1\n```", "x = 1"],
      ["`f(1)`", "f(1)"],
    ],
    leaves: ['s = """\n```\na\n```\n"""\nprint s'],
  },
  "line-numbers": {
    mends: [
      ["9 if x:\n10     y()\n11\n12 z()", "if x:\n    y()\n\nz()"],
      ["9  if x:\n10     y()\n11 z()", "if x:\n    y()\nz()"],
      [" 9: a = 1\n10: b = 2", "a = 1\nb = 2"],
    ],
    leaves: ["print(t)\n1 a\n2 b\n3 c\n4 d"],
  },
  prompts: {
    mends: [
      [">>> for i in x:\n...     f(i)\n...\nb1\n>>> y", "for i in x:\n    f(i)\n\n# b1\ny"],
      [">>> s = '''a\n... b'''", "s = '''a\nb'''"],
      [">>> def f():\n    return 1\n>>> f()\n1", "def f():\n    return 1\nf()\n# 1"],
      ["In [1]: x\nOut[1]: 2", "x\n# Out[1]: 2"],
      ["In [1]: if x:\n   ...:     y()\n   ...: z()", "if x:\n    y()\nz()"],
      [">>> f()\na\n\nb\n>>> g()", "f()\n# a\n\n# b\ng()"],
      [">>> def f():\n...     g()\n\n...     h()", "def f():\n    g()\n\n    h()"],
      ["In [2]:\nx = 1\nx", "x = 1\nx"],
      ["print(x)\n>>> [1]", "print(x)\n# >>> [1]"],
    ],
    leaves: ['def f()\n    """\n    >>> f()\n    1\n    """', "Out = {}\nOut[1]: int = 2"],
  },
  traceback: {
    mends: [
      [
        'f()\nTraceback (most recent call last):\n  File "a", line 1\n    g()\nKeyError: 1\nh()',
        'f()\n# Traceback (most recent call last):\n#   File "a", line 1\n#     g()\n# KeyError: 1\nh()',
      ],
    ],
    leaves: ["print 'Traceback (most recent call last):'"],
  },
  magics: {
    mends: [
      ["%%bash\ncd a\n\nN=1\n\nf()", "# %%bash\n# cd a\n\n# N=1\n\nf()"],
      ["```\n%%bash\nls\n```\n```\nf()\n```", "# %%bash\n# ls\nf()"],
      ["!ls\n%timeit -n 5 f(1)\nlen?", "# !ls\nf(1)\n# len?"],
    ],
    leaves: ["s = ('%d'\n%n)\nprint s"],
  },
  "other-language": {
    mends: [["f(1)\nint g() {\n  return 1;\n}", "f(1)\n# int g() {\n  # return 1;\n# }"]],
    leaves: ["d = {\n  1: 2}\nprint d"],
  },
  "tuple-in-def": {
    mends: [["def f(a, (b, c)):\n  return b", "def f(a, b_c):\n  b, c = b_c\n  return b"]],
    leaves: ["def f(a=(1, 2)):\n    print a"],
  },
  "file-heading": {
    mends: [["tools.py\nN = 1\n\nrun.py\nimport tools", "# tools.py\nN = 1\n\n# run.py\nimport tools"]],
    leaves: ["import tools.py", "name = 'tools.py'"],
  },
  "labelled-block": {
    mends: [
      ["f()\nOutput:\na/b", "f()\n# Output:\n# a/b"],
      ["f()\n\nWhat I want is this:\n\nlow= 1\nhigh= 9", "f()\n\n# What I want is this:\n\n# low= 1\n# high= 9"],
      ["# app.ini\n[mail]\nport = 25\n\nf()", "# app.ini\n# [mail]\n# port = 25\n\nf()"],
      ["Input:\n3\n1 2 3\nn = int(input())", "# Input:\n# 3\n# 1 2 3\nn = int(input())"],
    ],
    leaves: [
      "# Output\nshow(rows)",
      "# data.csv\nrows = load('data.csv')",
      "result = f()\nresult",
      "# Input\nn = 5",
      "# app.json\nconfig = {}",
      "df.dropna()\n# Output\ndf",
    ],
  },
  "printed-data": {
    mends: [
      ["  class  n\n0     a  1\ndf.n", "#   class  n\n# 0     a  1\ndf.n"],
      ["s.sum()\n0    2\ndtype: int64", "s.sum()\n# 0    2\n# dtype: int64"],
      ["a\narray([1, 2])\n<class 'x'>\nf(a)", "a\n# array([1, 2])\n# <class 'x'>\nf(a)"],
      ["My rows:\nname,age\nAda,36\n\nf(rows)", "# My rows:\n# name,age\n# Ada,36\n\nf(rows)"],
      ['It sends:\n{"a": true}\nf(d)', '# It sends:\n# {"a": true}\nf(d)'],
    ],
    leaves: ["[1, 2]\nf()", "Hi, I have a question\nThanks, Ann\nf()"],
  },
  "stray-output": {
    mends: [
      ["print(s)\nQUAY\n[1, 2]", "print(s)\n# QUAY\n# [1, 2]"],
      ["f()\nOutput: done", "f()\n# Output: done"],
    ],
    leaves: ["a = 1\nprint(a)\na", "print(a)\nb.c", "print(a)\nsize: int\nf(size)"],
  },
  "shell-that-parses": {
    mends: [["cd /srv/app\nenv/bin/activate\nls\nf()", "# cd /srv/app\n# env/bin/activate\n# ls\nf()"]],
    leaves: ["a/b", "cat = 4\ncat /dog", "source - other"],
  },
  "curly-quotes": {
    mends: [
      ["f(“a”, ‘it’s’, 'say “hi”')", "f(\"a\", 'it’s', 'say “hi”')"],
      ['f("a”)', 'f("a")'],
      ["print “a # b”", 'print("a # b")'],
    ],
    leaves: ['print "“a”"'],
  },
  "look-alikes": { mends: [["f（a – b，'–'）", "f(a - b,'–')"]], leaves: ["print '–'  # –"] },
  "print-statement": {
    mends: [
      ["print 'a', b,  # c", `print('a', b, end=" ")  # c`],
      ["print >>f, x", "print(x, file=f)"],
      [
        "if x: print 'a;b'; print\nprint\nprint (a), b\nprint (a)\nprint 1",
        "if x: print('a;b'); print()\nprint()\nprint((a), b)\nprint (a)\nprint(1)",
      ],
      ["print '%d' % (a,\n  b)", "print('%d' % (a,\n  b))"],
      ["print '''a\n b'''", "print('''a\n b''')"],
    ],
    leaves: ["print", "print(a), b"],
  },
  "exec-statement": { mends: [["exec 'a in b' in g, l", "exec('a in b', g, l)"]], leaves: ["exec('a')\nprint 1"] },
  "except-comma": {
    mends: [
      ["try: f()\nexcept OSError, e: g(e)", "try: f()\nexcept OSError as e: g(e)"],
      ["try: f()\nexcept (A, B), problem: pass", "try: f()\nexcept (A, B) as problem: pass"],
    ],
    leaves: [
      "try: f()\nexcept OSError, KeyError: pass",
      "from socket import timeout\ntry: f()\nexcept OSError, timeout: pass",
    ],
  },
  "raise-comma": {
    mends: [["raise E, 'a, b'\nraise E, v, tb", "raise E('a, b')\nraise E(v).with_traceback(tb)"]],
    leaves: ["raise E(1, 2)\nprint 1"],
  },
  "old-operators": { mends: [["x = `a` <> '<>'", "x = repr(a) != '<>'"]], leaves: ["f()\nThen call `g` on it too."] },
  "old-literals": {
    mends: [["x = 10L, 0755, 09, 1.05, ur'07'", "x = 10, 0o755, 9, 1.05, r'07'"]],
    leaves: ["f()\n2020-01-02"],
  },
  "tuple-parameter": {
    mends: [["f(lambda (k, v): g(v, k), 1)", "f(lambda _item: (lambda k, v: g(v, k))(*_item), 1)"]],
    leaves: ["print lambda k: (k, 1)"],
  },
  placeholder: {
    mends: [
      ["if x:\n    <your code here>", "if x:\n    ...  # <your code here>"],
      ["f(<your file>, n=<class>, s='<b>')", "f(your_file, n=class_, s='<b>')"],
    ],
    leaves: ["f()\n<class 'int'>", "print a <b> c"],
  },
  "omitted-code": {
    mends: [
      ["d = {1: 2, ...}", "d = {1: 2}"],
      ["f(a=1, ...)", "f(a=1)"],
      ["def f(a, ...):\n    ....", "def f(a, *args, **kwargs):\n    ..."],
    ],
    leaves: ["print a[..., 0]"],
  },
  "foreign-syntax": {
    mends: [["if a && b: pass\nelse if c||d: pass\nn++", "if a and b: pass\nelif c or d: pass\nn += 1"]],
    leaves: ["f()\nmake && make install"],
  },
  "trailing-remark": {
    mends: [["f(1) // the first one\ng() => 3", "f(1) # the first one\ng() # => 3"]],
    leaves: ["print a // b"],
  },
  "windows-path": { mends: [["f('C:\\Users', '\\n')", "f(r'C:\\Users', '\\n')"]], leaves: ["print '\\u00e9'"] },
  "missing-colon": {
    mends: [["if x  # why\n    y()\nelse;\n    z()", "if x:  # why\n    y()\nelse:\n    z()"]],
    leaves: ["f()\nif needed"],
  },
  "missing-quote": {
    mends: [
      ['f("a)\ng()', 'f("a")\ng()'],
      ["f(\"a')", 'f("a")'],
      ["f('it's')", 'f("it\'s")'],
      ['f(ab")', 'f("ab")'],
      ["f('a.png, dpi=9)", "f('a.png', dpi=9)"],
      ["f('a', 'b, 'c')", "f('a', 'b', 'c')"],
      ["d['a]['b'] = 1", "d['a']['b'] = 1"],
      ["f('a', bc', 'd')", "f('a', 'bc', 'd')"],
      ['def f():\n    """Doc.\n    return 1', 'def f():\n    """Doc."""\n    return 1'],
    ],
    leaves: ["f()\nIt's done"],
  },
  brackets: {
    mends: [
      ["x = [f(1)\ny = 2", "x = [f(1)]\ny = 2"],
      ["x = [1,\n     2\nf(x)", "x = [1,\n     2]\nf(x)"],
      ["if f(x:\n    y()", "if f(x):\n    y()"],
      ["f(x))", "f(x)"],
      ["a = f(\ng(a)", "a = f()\ng(a)"],
      ["a['k' = 1", "a['k'] = 1"],
      ['def f(a:\n    """Doc."""', 'def f(a):\n    """Doc."""'],
      ["f([1, 2)", "f([1, 2])"],
    ],
    leaves: ["print '('"],
  },
  comparison: {
    mends: [["if a = f(b=1) and c => 2: pass", "if a == f(b=1) and c >= 2: pass"]],
    leaves: ["f()\na, b = 1, c = 2"],
  },
  "missing-comma": {
    mends: [
      ["d = {'a': 1\n     'b': 'x' 'y'}", "d = {'a': 1,\n     'b': 'x' 'y'}"],
      ["f('n' n, x if y else z)", "f('n', n, x if y else z)"],
    ],
    leaves: ["f()\narray([1 2])", "f(put your text here)\ng()"],
  },
  "shell-lines": {
    mends: [["$ pip install a\nimport a", "# $ pip install a\nimport a"]],
    leaves: ["cat = 1\nprint cat"],
  },
  prose: {
    mends: [["Then you can write:\nf()", "# Then you can write:\nf()"]],
    leaves: ["print(s)\nfour words of output"],
  },
  "printed-output": {
    mends: [["print(t)\n3 apples", "print(t)\n# 3 apples"]],
    leaves: ["x = 1 +\nf()"],
  },
  "broken-line": { mends: [["x = 1 +\nf()", "# x = 1 +\nf()"]], leaves: ["x = (1\nf()"] },
  "echoed-results": {
    mends: [
      ["print 'b1'\nb1", "print('b1')\n# b1"],
      ["a = f()\na\nDecimal('2')\ntype(a)\n<class 'x'>", "a = f()\na\n# Decimal('2')\ntype(a)\n# <class 'x'>"],
    ],
    leaves: ["if x\n    y()\nresult", "a = 1\nprint a\na", "Try it:\n```\nf()\n1\n```"],
  },
  "mixed-tabs": {
    mends: [
      ["if a:\n    if b:\n\tc('''\n\t''')", "if a:\n    if b:\n        c('''\n\t''')"],
      ["if a:\n    b()\n\tc()", "if a:\n    b()\n    c()"],
    ],
    leaves: ["if a:\n\tprint 1"],
  },
  "stray-indent": {
    mends: [
      ["  s = '''a\n  b'''\n  f(s)", "s = '''a\n  b'''\nf(s)"],
      [" a()\nb()", "a()\nb()"],
      ["if a:\n    b()\n   c()\n    d()", "if a:\n    b()\n    c()\n    d()"],
    ],
    leaves: ["if a:\n        print 1"],
  },
  "lost-indent": {
    mends: [
      [
        "def f(n):\nif n:\nreturn 1\nelse:\nreturn 2\nf(1)",
        "def f(n):\n    if n:\n        return 1\n    else:\n        return 2\nf(1)",
      ],
      [
        "class A:\ndef f(self):\n    pass\n\ndef g(self):\n    pass\nA()",
        "class A:\n    def f(self):\n        pass\n\n    def g(self):\n        pass\nA()",
      ],
      ["for i in x:\na = 1\nf(i)\ng()", "for i in x:\n    a = 1\n    f(i)\ng()"],
    ],
    leaves: ["class A:\na = A()", "if x:\n    # later\ny()"],
  },
  "empty-body": {
    mends: [
      ["if x:\n  # later\ny()", "if x:\n  # later\n  pass\ny()"],
      ["while True:", "while True:\n    break"],
    ],
    leaves: ["if x:\ny()"],
  },
  "half-statement": {
    mends: [
      ["try:\n    f()\ng()", "try:\n    f()\nfinally:\n    pass\ng()"],
      ["except E:\n    f()", "try:\n    pass\nexcept E:\n    f()"],
      ["    f()\nelse:\n    g()", "f()\nif False:\n    pass\nelse:\n    g()"],
    ],
    leaves: ["try:\n    print 1\nexcept E:\n    pass"],
  },
  "misplaced-line": { mends: [["@cached\nf()", "# @cached\nf()"]], leaves: ["@cached\ndef f()\n    pass"] },
  "old-lists": {
    mends: [
      ["print zip(a, b), d.keys()[0]", "print(list(zip(a, b)), list(d.keys())[0])"],
      ["ns = range(3)\nns.pop()\nprint 1", "ns = list(range(3))\nns.pop()\nprint(1)"],
      ["for k in d.keys():\n  del d[k]\nprint d", "for k in list(d.keys()):\n  del d[k]\nprint(d)"],
    ],
    leaves: [
      "for n in map(f, range(3)): print sum(zip(a))",
      "print(map(f, a))",
      "print 'a'\nprint(map(f, a))\nprint(2)",
      "print f'{a}', map(f, a)",
    ],
  },
  "old-dict-methods": {
    mends: [["print [v for v in d.itervalues() if not e.has_key(v)]", "print([v for v in d.values() if not v in e])"]],
    leaves: ["print six.iteritems(d)", "class A:\n  def has_key(self, k): pass\nprint a.has_key(1)"],
  },
  "old-protocols": {
    mends: [
      [
        "class A:\n  def __iter__(self): pass\n  def next(self): pass\nprint A().next()",
        "class A:\n  def __iter__(self): pass\n  def __next__(self): pass\nprint(next(A()))",
      ],
    ],
    leaves: ["class Node:\n  def next(self): pass\nprint node.next()", "print node.next"],
  },
  "old-sorting": {
    mends: [["a.sort(cmp=f)\nprint sorted(a, g)", "a.sort(key=cmp_to_key(f))\nprint(sorted(a, key=cmp_to_key(g)))"]],
    leaves: ["a.sort(0)\nprint sorted(a, key=f)"],
  },
  "last-result": {
    mends: [[">>> 1, 2  # a\n(1, 2)\n>>> x = 3\n>>> len(_)", "(_ := (1, 2))  # a\n# (1, 2)\nx = 3\nlen(_)"]],
    leaves: [">>> 1\n1\n>>> [0 for _ in 'a_']", ">>> 1\n1\n>>> _('text')"],
  },
  "coding-line": {
    mends: [
      ["#!/bin/python\n# coding=koi8-r\nf()", "#!/bin/python\n# coding: utf-8\n# coding=koi8-r\nf()"],
      ["My encoding: unknown, sadly\nf()", "# coding: utf-8\n# My encoding: unknown, sadly\nf()"],
    ],
    leaves: ["# -*- coding: UTF-8 -*-\nf()", "f()\ng()\n# coding: cp850"],
  },
};

async function snippetOf(paste: string) {
  const runner = testRunner();
  const intake = await takeIn(paste, (sources) => runner.parse(sources));
  if (intake.kind !== "python") throw new Error(intake.message);
  return { code: intake.snippet.code, rules: intake.snippet.repairs.map(({ rule }) => rule) };
}

test("every rule has cases", () => {
  expect(Object.keys(CASES)).toEqual(intakeRules.map(({ name }) => name));
});

describe.each(intakeRules)("$name", ({ name, example }) => {
  test("is used by its example", async () => {
    expect((await snippetOf(example)).rules).toContain(name);
  });

  test.each(CASES[name]?.mends ?? [])("mends %j", async (paste, code) => {
    expect(await snippetOf(paste)).toEqual({ code, rules: expect.arrayContaining([name]) });
  });

  test.each(CASES[name]?.leaves ?? [])("leaves %j", async (paste) => {
    expect((await snippetOf(paste)).rules).not.toContain(name);
  });
});
