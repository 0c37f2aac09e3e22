import type { FixRules } from "../../src/fix/rule";
import { addCall } from "./add-call";
import { addStep } from "./add-step";
import { argumentCount } from "./argument-count";
import { bytesAndText } from "./bytes-and-text";
import { changeBound } from "./change-bound";
import { changeCall } from "./change-call";
import { changeConstant } from "./change-constant";
import { changeOperator } from "./change-operator";
import { changeVariable } from "./change-variable";
import { convertInput } from "./convert-input";
import { convertNumber } from "./convert-number";
import { convertValue } from "./convert-value";
import { dropStatement } from "./drop-statement";
import { dropTerm } from "./drop-term";
import { fileOrText } from "./file-or-text";
import { incompleteClass } from "./incomplete-class";
import { missingCall } from "./missing-call";
import { missingInit } from "./missing-init";
import { missingReturn } from "./missing-return";
import { missingSelf } from "./missing-self";
import { misspeltName } from "./misspelt-name";
import { negateCondition } from "./negate-condition";
import { oneStepTooMany } from "./one-step-too-many";
import { outOfRange } from "./out-of-range";
import { outOfScope } from "./out-of-scope";
import { pickItem } from "./pick-item";
import { removedApi } from "./removed-api";
import { returnsNone } from "./returns-none";
import { reusedName } from "./reused-name";
import { shadowedName } from "./shadowed-name";
import { swapOperands } from "./swap-operands";
import { textAndNumber } from "./text-and-number";
import { wholeArray } from "./whole-array";
import { wrongArguments } from "./wrong-arguments";
import { wrongBrackets } from "./wrong-brackets";
import { wrongLoop } from "./wrong-loop";
import { wrongScope } from "./wrong-scope";
import { wrongType } from "./wrong-type";
import { wrongVariable } from "./wrong-variable";

export const fixRules: FixRules = {
  // In the order in which their candidates are tried: causes before symptoms.
  errorRules: [
    removedApi,
    outOfScope,
    misspeltName,
    missingSelf,
    missingInit,
    shadowedName,
    returnsNone,
    missingReturn,
    convertInput,
    textAndNumber,
    convertNumber,
    bytesAndText,
    fileOrText,
    missingCall,
    wrongBrackets,
    wrongType,
    wrongLoop,
    wrongArguments,
    wrongScope,
    outOfRange,
    wholeArray,
    incompleteClass,
    reusedName,
    pickItem,
    convertValue,
    oneStepTooMany,
    wrongVariable,
    argumentCount,
  ],
  mutationRules: [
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
  ],
};
