import type { Fault } from "../../python/fault";
import type { Source } from "../../python/source";
import type { Node } from "../../python/tree";

/** Ordinary Python that a real library needs around the snippet. */
export interface SetUp {
  id: string;
  title: string;
  reason: string;
  trust: "real" | "guessed" | "stand-in";
  /** What must be there first. */
  needs?: SetUp[];
  imports?: string[];
  code?: string;
  /** Above this line of the snippet, below it all, or below even that. Otherwise at the top. */
  place?: number | "end" | "last";
  /** The missing module that the code belongs in, as the snippet writes it. */
  module?: string;
  files?: { path: string; text: string }[];
  /** The snippet's names that it defines. */
  defines?: string[];
  /** The names through which its made-up data reaches the snippet. */
  fills?: string[];
  /** Even the types of that data are guesses. */
  guessesTypes?: boolean;
  /** The id of a set-up in the same place that it must come before. */
  precedes?: string;
}

/** A failure, as much of it as a library needs to see. */
export interface Need {
  source: Source;
  fault: Fault;
  message: string;
  is(...classes: string[]): boolean;
  /** The expression that failed, or else the whole module. */
  node: Node;
  /** Where to put what must run before the failure: above its top-level statement. */
  place: number | "end";
  /** Whether the set-up is there already. */
  has(id: string): boolean;
}

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;

export interface WebRequest {
  method: (typeof METHODS)[number];
  /** With any query string. */
  path: string;
  /** JSON, or a form as `name=Ada&photo=@photo.png`, where `@` uploads a small made-up file. */
  body: string;
}

/** The snippet's routes, and how to call them. */
export interface Site {
  samples: WebRequest[];
  send(request: WebRequest, id: string): SetUp;
}

/** A library that does nothing until it is set up. */
export interface Framework {
  /** The package that it cannot do without. */
  module?: string;
  /** Whether the snippet is written for it, with or without an import. */
  isUsedBy(source: Source): boolean;
  /** Module → names that come from it in code for this library, though they might mean anything elsewhere. */
  familiar?: Record<string, string>;
  /** Whether a familiar name, asked for these attributes, must be something else after all. */
  isStranger?(name: string, attributes: string[]): boolean;
  /** It writes SQL that the reader would not otherwise see. */
  writesSql?: true;
  /** What has to run before a module can be imported. */
  beforeImport?(module: string, source: Source): SetUp | undefined;
  /** Real things for the names that the snippet leaves undefined, or imports from missing modules. */
  definitions?(source: Source): SetUp[];
  /** What would mend the failure, best first. */
  remedies?(need: Need): SetUp[];
  /** Why the failure is for want of set-up, and so not the snippet's bug. */
  gap?(need: Need): string | undefined;
  site?(source: Source): Site | undefined;
}
