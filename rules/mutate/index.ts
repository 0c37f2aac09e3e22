import type { MutationRule } from "../../src/fix/rule";
import { addCall } from "./add-call";
import { addStep } from "./add-step";
import { changeBound } from "./change-bound";
import { changeCall } from "./change-call";
import { changeConstant } from "./change-constant";
import { changeOperator } from "./change-operator";
import { changeVariable } from "./change-variable";
import { dropStatement } from "./drop-statement";
import { dropTerm } from "./drop-term";
import { negateCondition } from "./negate-condition";
import { swapOperands } from "./swap-operands";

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
  negateCondition,
];
