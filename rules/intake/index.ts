import { createIntake } from "../../src/post/intake";
import type { IntakeRule } from "../../src/post/rule";
import { brackets } from "./brackets";
import { brokenLine } from "./broken-line";
import { codingLine } from "./coding-line";
import { comparison } from "./comparison";
import { curlyQuotes } from "./curly-quotes";
import { echoedResults } from "./echoed-results";
import { emptyBody } from "./empty-body";
import { exceptComma } from "./except-comma";
import { execStatement } from "./exec-statement";
import { fileHeading } from "./file-heading";
import { foreignSyntax } from "./foreign-syntax";
import { halfStatement } from "./half-statement";
import { htmlEntities } from "./html-entities";
import { invisibleCharacters } from "./invisible-characters";
import { labelledBlock } from "./labelled-block";
import { lastResult } from "./last-result";
import { lineNumbers } from "./line-numbers";
import { lookAlikes } from "./look-alikes";
import { lostIndent } from "./lost-indent";
import { magics } from "./magics";
import { markdown } from "./markdown";
import { misplacedLine } from "./misplaced-line";
import { missingColon } from "./missing-colon";
import { missingComma } from "./missing-comma";
import { missingQuote } from "./missing-quote";
import { mixedTabs } from "./mixed-tabs";
import { oldDictMethods } from "./old-dict-methods";
import { oldLists } from "./old-lists";
import { oldLiterals } from "./old-literals";
import { oldOperators } from "./old-operators";
import { oldProtocols } from "./old-protocols";
import { oldSorting } from "./old-sorting";
import { omittedCode } from "./omitted-code";
import { otherLanguage } from "./other-language";
import { placeholder } from "./placeholder";
import { printStatement } from "./print-statement";
import { printedData } from "./printed-data";
import { printedOutput } from "./printed-output";
import { prompts } from "./prompts";
import { prose } from "./prose";
import { quoting } from "./quoting";
import { raiseComma } from "./raise-comma";
import { shellLines } from "./shell-lines";
import { shellThatParses } from "./shell-that-parses";
import { strayIndent } from "./stray-indent";
import { strayOutput } from "./stray-output";
import { traceback } from "./traceback";
import { trailingRemark } from "./trailing-remark";
import { tupleInDef } from "./tuple-in-def";
import { tupleParameter } from "./tuple-parameter";
import { windowsPath } from "./windows-path";

/** In the order in which they are tried. Of two repairs that both parse, the earlier wins. */
export const intakeRules: IntakeRule[] = [
  invisibleCharacters,
  htmlEntities,
  quoting,
  markdown,
  lineNumbers,
  prompts,
  traceback,
  magics,
  otherLanguage,
  tupleInDef,
  fileHeading,
  labelledBlock,
  printedData,
  strayOutput,
  shellThatParses,
  curlyQuotes,
  lookAlikes,
  printStatement,
  execStatement,
  exceptComma,
  raiseComma,
  oldOperators,
  oldLiterals,
  tupleParameter,
  placeholder,
  omittedCode,
  foreignSyntax,
  trailingRemark,
  windowsPath,
  missingColon,
  missingQuote,
  brackets,
  comparison,
  missingComma,
  shellLines,
  prose,
  printedOutput,
  brokenLine,
  echoedResults,
  mixedTabs,
  strayIndent,
  lostIndent,
  emptyBody,
  halfStatement,
  misplacedLine,
  oldLists,
  oldDictMethods,
  oldProtocols,
  oldSorting,
  lastResult,
  codingLine,
];

export const takeIn = createIntake(intakeRules);
