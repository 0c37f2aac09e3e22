import type { MutationRule } from "../../src/fix/rule";
import { addCall } from "./add-call";
import { addCondition } from "./add-condition";
import { addStatement } from "./add-statement";
import { addStep } from "./add-step";
import { addTerm } from "./add-term";
import { changeBound } from "./change-bound";
import { changeCall } from "./change-call";
import { changeConstant } from "./change-constant";
import { changeOperator } from "./change-operator";
import { changeVariable } from "./change-variable";
import { dropStatement } from "./drop-statement";
import { dropTerm } from "./drop-term";
import { keepExtreme } from "./keep-extreme";
import { negateCondition } from "./negate-condition";
import { reuseExpression } from "./reuse-expression";
import { swapOperands } from "./swap-operands";
import { swapVariables } from "./swap-variables";
import { takePart } from "./take-part";

export const mutationRules: MutationRule[] = [
  changeOperator,
  changeConstant,
  changeVariable,
  changeBound,
  changeCall,
  addCall,
  addStep,
  dropTerm,
  dropStatement,
  swapOperands,
  swapVariables,
  negateCondition,
  keepExtreme,
  reuseExpression,
  takePart,
  addTerm,
  addCondition,
  addStatement,
];
