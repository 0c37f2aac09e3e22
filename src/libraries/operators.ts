// The special method behind each operator, without its underscores.

export const BINARY_METHODS: Record<string, string> = {
  "+": "add",
  "-": "sub",
  "*": "mul",
  "/": "truediv",
  "//": "floordiv",
  "%": "mod",
  "**": "pow",
  "@": "matmul",
  "&": "and",
  "|": "or",
  "^": "xor",
  "<<": "lshift",
  ">>": "rshift",
};

export const UNARY_METHODS: Record<string, string> = { "-": "neg", "+": "pos", "~": "invert" };

/** For the left operand, and for the right. */
export const COMPARISON_METHODS: Record<string, [string, string]> = {
  "<": ["lt", "gt"],
  ">": ["gt", "lt"],
  "<=": ["le", "ge"],
  ">=": ["ge", "le"],
};
