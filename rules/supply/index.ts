import type { Rule } from "../../src/engine/rule";
import { addImport } from "./add-import";
import { cannedCall } from "./canned-call";
import { cannedReply } from "./canned-reply";
import { convertLiteral } from "./convert-literal";
import { createResource } from "./create-resource";
import { createStore } from "./create-store";
import { defineCallable } from "./define-callable";
import { defineContainer } from "./define-container";
import { defineFunc } from "./define-func";
import { defineKey } from "./define-key";
import { defineLength } from "./define-length";
import { defineLiteral } from "./define-literal";
import { defineLocal } from "./define-local";
import { defineOperator } from "./define-operator";
import { defineVar } from "./define-var";
import { fillFolder } from "./fill-folder";
import { fitSize } from "./fit-size";
import { leaveLoop } from "./leave-loop";
import { oldName } from "./old-name";
import { passGuard } from "./pass-guard";
import { resolveModule } from "./resolve-module";
import { setUpLibrary } from "./set-up-library";
import { shadowBuiltin } from "./shadow-builtin";
import { supplyArguments } from "./supply-arguments";
import { supplyEnvironment } from "./supply-environment";
import { supplyInput } from "./supply-input";
import { supplyStream } from "./supply-stream";
import { tryType } from "./try-type";
import { tryValue } from "./try-value";
import { wrapFragment } from "./wrap-fragment";

/** In the order in which their candidates are tried: gaps first, then repairs to what we supplied. */
export const mockRules: Rule[] = [
  wrapFragment,
  oldName,
  setUpLibrary,
  addImport,
  defineKey,
  defineFunc,
  defineVar,
  defineLocal,
  shadowBuiltin,
  cannedReply,
  cannedCall,
  resolveModule,
  createResource,
  createStore,
  supplyInput,
  supplyStream,
  supplyArguments,
  supplyEnvironment,
  fillFolder,
  passGuard,
  leaveLoop,
  defineCallable,
  defineLength,
  defineContainer,
  defineOperator,
  defineLiteral,
  convertLiteral,
  fitSize,
  tryValue,
  tryType,
];
