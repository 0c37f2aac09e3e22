import { table } from "../../python/table";
import type { Library } from "../library";
import { builtins } from "./builtins";
import { databases } from "./databases";
import { django } from "./django";
import { fastapi } from "./fastapi";
import { flask } from "./flask";
import { matplotlib } from "./matplotlib";
import { networkx } from "./networkx";
import { numpy } from "./numpy";
import { openpyxl } from "./openpyxl";
import { others } from "./others";
import { pandas } from "./pandas";
import { pillow } from "./pillow";
import { pydantic } from "./pydantic";
import { requests } from "./requests";
import { sqlalchemy } from "./sqlalchemy";
import { standard } from "./standard";
import { tkinter } from "./tkinter";
import { turtle } from "./turtle";

/** The likeliest first: a method of an unknown value is taken for that of the earliest library that has it. */
export const LIBRARIES: Library[] = [
  builtins,
  standard,
  pandas,
  numpy,
  matplotlib,
  pillow,
  requests,
  django,
  fastapi,
  flask,
  sqlalchemy,
  databases,
  pydantic,
  networkx,
  openpyxl,
  tkinter,
  turtle,
  others,
];

/** One part of every library, as a map with a key for each name. */
export function gather<T>(
  part: (library: Library) => [names: string, value: T][] | Record<string, T> | undefined,
): Map<string, T> {
  const rows = LIBRARIES.map(part).flatMap((one = []) => (Array.isArray(one) ? one : Object.entries(one)));
  return table(rows);
}
