import type { FixRules } from "../../src/fix/rule";
import { addCall } from "../mutate/add-call";
import { addStep } from "../mutate/add-step";
import { changeBound } from "../mutate/change-bound";
import { changeCall } from "../mutate/change-call";
import { changeConstant } from "../mutate/change-constant";
import { changeOperator } from "../mutate/change-operator";
import { changeVariable } from "../mutate/change-variable";
import { dropStatement } from "../mutate/drop-statement";
import { dropTerm } from "../mutate/drop-term";
import { negateCondition } from "../mutate/negate-condition";
import { swapOperands } from "../mutate/swap-operands";
import { argumentCount } from "./argument-count";
import { arrayIdiom } from "./array-idiom";
import { bytesAndText } from "./bytes-and-text";
import { callForm } from "./call-form";
import { convertInput } from "./convert-input";
import { convertNumber } from "./convert-number";
import { convertValue } from "./convert-value";
import { dateAndTime } from "./date-and-time";
import { fileHandling } from "./file-handling";
import { fileOrText } from "./file-or-text";
import { incompleteClass } from "./incomplete-class";
import { matchParameters } from "./match-parameters";
import { missingCall } from "./missing-call";
import { missingInit } from "./missing-init";
import { missingReturn } from "./missing-return";
import { missingSelf } from "./missing-self";
import { misspeltName } from "./misspelt-name";
import { noneCheck } from "./none-check";
import { objectForValue } from "./object-for-value";
import { oneStepTooMany } from "./one-step-too-many";
import { outOfRange } from "./out-of-range";
import { outOfScope } from "./out-of-scope";
import { pickItem } from "./pick-item";
import { plotIdiom } from "./plot-idiom";
import { removedApi } from "./removed-api";
import { returnsNone } from "./returns-none";
import { reusedName } from "./reused-name";
import { shadowedName } from "./shadowed-name";
import { specialMethod } from "./special-method";
import { tableIdiom } from "./table-idiom";
import { textAndNumber } from "./text-and-number";
import { textIdiom } from "./text-idiom";
import { wholeArray } from "./whole-array";
import { wrongArguments } from "./wrong-arguments";
import { wrongBrackets } from "./wrong-brackets";
import { wrongImport } from "./wrong-import";
import { wrongLoop } from "./wrong-loop";
import { wrongMember } from "./wrong-member";
import { wrongOperator } from "./wrong-operator";
import { wrongParent } from "./wrong-parent";
import { wrongScope } from "./wrong-scope";
import { wrongSetUp } from "./wrong-set-up";
import { wrongType } from "./wrong-type";
import { wrongVariable } from "./wrong-variable";

export const fixRules: FixRules = {
  // In the order in which their candidates are tried: causes before symptoms.
  errorRules: [
    removedApi,
    outOfScope,
    wrongImport,
    wrongParent,
    wrongMember,
    dateAndTime,
    wrongSetUp,
    tableIdiom,
    arrayIdiom,
    plotIdiom,
    fileHandling,
    callForm,
    misspeltName,
    missingSelf,
    missingInit,
    shadowedName,
    returnsNone,
    missingReturn,
    specialMethod,
    noneCheck,
    convertInput,
    wrongOperator,
    textAndNumber,
    convertNumber,
    bytesAndText,
    fileOrText,
    missingCall,
    wrongBrackets,
    wrongType,
    wrongLoop,
    wrongArguments,
    textIdiom,
    matchParameters,
    wrongScope,
    outOfRange,
    wholeArray,
    incompleteClass,
    reusedName,
    objectForValue,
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
