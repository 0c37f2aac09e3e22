import { misuse, type Wording, wanting, wording } from "./wording";

/** Python's own words for a class that is declared or used wrongly. */
export const CLASS_WORDINGS: Wording[] = [
  wording("TypeError", misuse("abstract"), {
    "abstract class {type} without an implementation for abstract {_} '{name}'": "import numbers; numbers.Real()",
  }),
  wording("TypeError", misuse("base-order"), { "consistent method resolution order": "class A(object, int): pass" }),
  wording("TypeError", misuse("init-result"), {
    "__init__() should return None": "class A:\n def __init__(self): return 1\nA()",
  }),
  wording("TypeError", wanting("bool", "result"), {
    "{within} should return bool, returned {got}": "class A:\n def __bool__(self): return 1\nbool(A())",
  }),
  wording("ValueError", misuse("shared-default"), {
    "use default_factory": "import dataclasses\n@dataclasses.dataclass\nclass A:\n x: list = []",
  }),
  wording("AttributeError", misuse("frozen"), { "can't set attribute": "collections.namedtuple('A', 'x')(1).x = 2" }),
];
