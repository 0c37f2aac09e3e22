import type { Result } from "../../engine/result";

/** Modules whose packages have other names. The module's own name would fetch something else. */
const PACKAGE_OF = new Map(
  Object.entries({
    discord: "discord.py",
    fitz: "pymupdf",
    git: "gitpython",
    github: "pygithub",
    googleapiclient: "google-api-python-client",
    imblearn: "imbalanced-learn",
    jose: "python-jose",
    kafka: "kafka-python",
    magic: "python-magic",
    mysql: "mysql-connector-python",
    serial: "pyserial",
    speech_recognition: "speechrecognition",
    tabula: "tabula-py",
    telegram: "python-telegram-bot",
    usb: "pyusb",
    websocket: "websocket-client",
  }),
);
const PIP_LINE = /^[\s#$!%>`]*(?:sudo |uv |py(?:thon[\d.]*)? -m )?pip[\d.]* install ([^#&;|`\n]+)/gm;
const REQUIREMENT = /^[A-Za-z0-9][\w-]*(\.py)?(\[[\w,-]+\])?([<>=!~]=?[\w.*,<>=!]+)?$/;

/** The packages that might take the place of the result's stand-in modules: what the paste installs, then their own names. */
export function wantedPackages(paste: string, { steps }: Result): string[] {
  const modules = steps.flatMap(({ rule, error }) =>
    rule === "resolve-module" && error?.type === "ModuleNotFoundError" ? error.subject.split(".", 1) : [],
  );
  if (!modules.length) return [];
  const named = [...paste.matchAll(PIP_LINE)]
    .flatMap(([, words = ""]) => words.replace(/["']/g, "").split(/\s+/))
    .filter((word) => REQUIREMENT.test(word));
  return [...new Set([...named, ...modules.map((module) => PACKAGE_OF.get(module) ?? module)])];
}
