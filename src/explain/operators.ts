import { field, type Node } from "../python/tree";
import { account } from "./origin";
import { ANY, type Cause, cause, type Scene, typeOf } from "./scene";
import { code, is, kind } from "./words";

const NUMBER = /^(?:int|float)$/;
const NOT_A_VALUE = /^(?:NoneType|function|method|builtin_function_or_method)$/;

function sides({ node }: Scene): [Node | undefined, Node | undefined] {
  if (node?.type === "comparison_operator" && node.children.length === 2) return [node.children[0], node.children[1]];
  const isOperation = node?.type === "binary_operator" || node?.type === "augmented_assignment";
  return isOperation ? [field(node, "left"), field(node, "right")] : [undefined, undefined];
}

function mismatch(scene: Scene, sign: string, leftType: string, rightType: string): string {
  const [left, right] = sides(scene);
  const refusal = `${code(sign)} does not work between ${kind(leftType)} and ${kind(rightType)}`;
  if (!left || !right) return `${scene.node ? code(scene.node) : "The code"}${scene.where} fails because ${refusal}.`;
  if (NOT_A_VALUE.test(leftType)) return `${account(scene, left, leftType)} ${refusal}.`;
  if (NOT_A_VALUE.test(rightType)) return `${account(scene, right, rightType)} ${refusal}.`;
  const both = `${is(scene, left, leftType)} and ${is(scene, right, rightType)}`;
  return `${both}, so ${code(sign)}${scene.where} cannot ${/[<>]/.test(sign) ? "compare" : "combine"} them.${advice(sign, leftType, rightType)}`;
}

function advice(sign: string, ...types: string[]): string {
  const hasNumber = types.some((type) => NUMBER.test(type));
  if (sign === "^" && hasNumber) return " For a power, write `**`.";
  if (/^[&|]$/.test(sign)) return " To join conditions, put each in brackets, or use `and` and `or`.";
  if (types.includes("str") && types.includes("bytes")) return " Use `.decode()` on the bytes.";
  if (types.includes("str") && hasNumber && sign.startsWith("+"))
    return " Use `str()` to join them as text, or `int()` to add.";
  if (types.includes("str") && (hasNumber || types[0] === types[1]))
    return " Convert the text with `int()` or `float()`.";
  if (types[0] === "list" && sign === "+") return " To add one item, use `.append()`.";
  return types.includes("list") && hasNumber ? " Work on the list's items one by one." : "";
}

export const operatorCauses: Cause[] = [
  cause("TypeError", /^unsupported operand type\(s\) for (\S+?)(?: or pow\(\))?: '(.+?)' and '(.+?)'/, mismatch),
  cause("TypeError", /^'(.+?)' not supported between instances of '(.+?)' and '(.+?)'/, mismatch),
  cause("TypeError", /^can only concatenate (\w+) \(not "(.+?)"\)/, (scene, left, right) =>
    mismatch(scene, "+", left, right),
  ),
  cause("TypeError", /^can't concat (\w+) to (\w+)/, (scene, right, left) => mismatch(scene, "+", left, right)),
  cause("TypeError", /^can't multiply sequence by non-int of type '(.+?)'/, (scene, type) => {
    const [left, right] = sides(scene);
    const sequence = [left, right].find((side) => /^(?:str|list|tuple)$/.test(typeOf(scene, side) ?? ""));
    const subject = sequence
      ? account(scene, sequence, typeOf(scene, sequence) ?? "")
      : `One side of \`*\`${scene.where} is a string or a list.`;
    return `${subject} \`*\` can only repeat it a whole number of times, and the other side is ${kind(type)}.`;
  }),
  cause(
    "TypeError",
    /^bad operand type for (?:unary )?(\S+): '(.+?)'/,
    (scene, sign, type) => `${account(scene, field(scene.node, "argument"), type)} ${code(sign)} needs a number.`,
  ),
  cause("TypeError", /^not (all arguments converted|enough arguments for format)/, (scene, which) => {
    const [left] = sides(scene);
    if (left && left.type !== "string")
      return `${account(scene, left, "str")} On a string, \`%\` fills in placeholders, and takes no remainder.`;
    return `The string${scene.where} has ${which.startsWith("all") ? "fewer" : "more"} \`%\` placeholders than the values that it is given.`;
  }),
  cause("ZeroDivisionError", ANY, (scene) => {
    const [, divisor] = sides(scene);
    return divisor && `${code(divisor)} is zero${scene.where}, and nothing can be divided by zero.`;
  }),
];
