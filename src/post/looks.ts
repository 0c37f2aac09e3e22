import type { Listing } from "./listing";
import type { PasteFacts } from "./rule";
import type { Masked } from "./scan";
import { statements } from "./statements";
import { wordsOf } from "./words";

const COMMANDS =
  `sudo apt apt-get yum dnf brew port pacman apk pip[\\d.]* pipx pipenv poetry uv conda mamba easy_install
  virtualenv pyenv python[\\d.w]*(?:\\.exe)? py ipython jupyter pytest django-admin uvicorn gunicorn pyinstaller git docker npm
  npx curl wget ssh cd ls mkdir rm cp mv ln cat echo chmod chown export source set SET setx unset alias which where grep
  find ps tar unzip touch make gcc bash sh activate deactivate workon locale sed awk kill nano vim`.replace(
    /\s+/g,
    "|",
  );
const COMMAND = new RegExp(`^(?:${COMMANDS})$`);
const SHELL = new RegExp(
  `^(?:(?:\\([\\w.-]+\\) )?(?:[\\w@:~/.-]*\\$ |% \\w|(?:PS )?[A-Z]:\\\\[^>]*>)|\\.{1,2}/\\w|/(?:usr|bin|opt)/\\S+ |(?:${COMMANDS}) +(?![=(,+*]|(?:is|in|and|or|if)\\b)\\S)`,
);
const SHELL_BLOCK = /^(?:for|while|if|elif) [^:#]*; *(?:do|then)(?: +[^\s=(]|$)/;
const KEYWORD_LED =
  /^(?:(?:async +)?def +\w+ *[(:]|class +\w+ *(?:[(:]|$)|for +.+ in\b|\[[\w, ]+\] *= |(?:if|elif|while|(?:async +)?with|async +for|except|else +if)\b|(?:else|try|finally) *[:;]?$|"""|'''|(?:return|yield|raise|assert|del|lambda|import|print|await)\b|from +\S+ +import\b|@\w)/;
const NAME_LED = /^[\p{L}_][\p{L}\d_.]*(?:(?:, *[\w.]+)* *(?:[-+*/|%]?=(?![=>]))|\(|\[| \(["'])/u;
/** How Python shows an object that has no literal. */
export const OBJECT_REPR = / at 0x[\da-f]+|<(?:class|type|module) '|<built-in /i;
/** Enough of a line to tell what it is, and little enough for any pattern to be quick. */
const HEAD = 300;

export function head({ code }: Masked): string {
  return (code.slice(0, HEAD).split("\n")[0] ?? "").trimEnd();
}

export function isCommand(word: string): boolean {
  return COMMAND.test(word);
}

export function looksLikeShell({ text }: Masked): boolean {
  return SHELL.test(text.slice(0, HEAD)) || SHELL_BLOCK.test(text.slice(0, HEAD));
}

/** It starts as a Python statement does. */
export function looksLikeCode(statement: Masked): boolean {
  const line = head(statement);
  if (looksLikeShell(statement) || OBJECT_REPR.test(statement.code)) return false;
  if (/^(?:[a-z]+ ){5}/.test(line) && !/[=([]|\b(?:is|in|not|and|or|import|as)\b.*[^.]$/.test(line)) return false;
  return KEYWORD_LED.test(line) || NAME_LED.test(line);
}

/** It starts as NumPy, pandas or PyTorch print an array. */
export function isPrintedArray({ code }: Masked): boolean {
  return ["array(", "matrix(", "tensor(", "Series([], "].some((start) => code.startsWith(start));
}

export function looksLikeProse({ text }: Masked): boolean {
  const words = text.slice(0, HEAD).trim().split(/\s+/);
  const plain = words.filter((word) => /^[(*`"]*\p{L}[\p{L}'’-]*[)*`".,:;!?]*$/u.test(word));
  const isLabel = /^\p{L}[\p{L} ]*:$/u.test(words.join(" "));
  return isLabel || (words.length >= 4 && plain.length >= 0.8 * words.length && !/\S {3}/.test(text));
}

const BINDING =
  /^(?:async +)?(?:def|class) +(\w+)(.*)|^(?:from +\S+ +)?import +(.+)|^([\w, ()*]+)(?::[^=]+)?=(?!=)|\bfor +([\w, ()]+?) +in\b|^with .*\bas +(\w+)/gs;

export function survey(listing: Listing, valid = false): PasteFacts {
  const all = statements(listing);
  let bound: Set<string> | undefined;
  return {
    valid,
    python2: all.some(({ code }) => /^print +(?:["'\w]|>>)/.test(code)),
    // Few pastes need this, and it is the slow part.
    get bound() {
      bound ??= new Set(all.flatMap(boundBy));
      return bound;
    },
  };
}

function boundBy({ code }: Masked): string[] {
  return [...code.slice(0, HEAD).matchAll(BINDING)].flatMap((match) => wordsOf(match.slice(1).join(" ")));
}
