import type { FaultOf } from "../../python/fault";
import { count, literalsIn, type Wording, wording } from "./wording";

const calling =
  (problem: FaultOf<"arguments">["problem"], fixed?: number): Wording["fault"] =>
  ({ callee, names = "", name, takes, given, near }) => ({
    kind: "arguments",
    problem,
    callee,
    names: name ? [name] : literalsIn(names).map(String),
    takes: count(takes) ?? fixed,
    given: count(given),
    near,
  });

/** Functions written in C give the same words for too few and for too many. */
const miscounted =
  (fixed?: number): Wording["fault"] =>
  (blanks) =>
    calling(Number(blanks.given) < Number(blanks.takes ?? fixed) ? "missing" : "surplus", fixed)(blanks);

/** Python's own words for a call whose arguments do not match the parameters. */
export const CALL_WORDINGS: Wording[] = [
  wording("TypeError", calling("missing"), {
    "{callee}() missing {_} required positional argument{_...}: {names...}": "def f(a, b): pass\nf()",
    "{callee}() missing {_} required keyword-only argument{_...}: {names...}": "def f(*, a): pass\nf()",
    "{callee}() missing required argument '{name}'": "open()",
    "unbound method {callee}() needs an argument": "str.upper()",
  }),
  wording("TypeError", calling("unknown"), {
    "{callee}() got an unexpected keyword argument '{name}'. Did you mean '{near}'": "def f(size): pass\nf(sise=1)",
    "{callee}() got an unexpected keyword argument '{name}'": "def f(): pass\nf(a=1)",
  }),
  wording("TypeError", calling("twice"), {
    "{callee}() got multiple values for {_...}argument '{name}'": "def f(a): pass\nf(1, a=1)",
    "argument for {callee}() given by name ('{name}')": "open('a', file='a')",
  }),
  wording("TypeError", calling("keywords"), {
    "{callee}() takes no keyword arguments": "len(obj=[])",
    "{callee}() got some positional-only arguments passed as keyword arguments: {names...}":
      "def f(a, /): pass\nf(a=1)",
  }),
  wording("TypeError", calling("surplus", 0), {
    "{callee}() takes no arguments ({given} given)": "'a'.upper(1)",
    "{callee}() takes no arguments": "class A: pass\nA(1)",
    "{callee}() takes no positional arguments": "[].sort(1)",
  }),
  wording("TypeError", calling("surplus"), {
    "{callee}() takes from {_} to {takes} positional arguments but {given}": "def f(a=1): pass\nf(1, 2)",
    "{callee}() takes {takes} positional argument{_...} but {given}": "def f(): pass\nf(1)",
  }),
  wording("TypeError", miscounted(1), {
    "{callee}() takes exactly one argument ({given} given)": "len(1, 2)",
    "{callee}() takes exactly one argument": "class A:\n def __init__(self): super().__init__(1)\nA()",
  }),
  wording("TypeError", miscounted(), {
    "{callee}() takes {_...} {takes} positional argument{_...} ({given} given)": "'a'.replace('a')",
    "{callee}() takes {_...} {takes} argument{_...} ({given} given)": "round(1, 2, 3)",
    "{callee} expected at {_} {takes} argument{_...}, got {given}": "input(1, 2)",
    "{callee} expected {takes} argument{_...}, got {given}": "[].insert(1)",
  }),
];
