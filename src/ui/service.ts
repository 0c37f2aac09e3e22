import type { Service } from "../service/service";

let service: Promise<Service> | undefined;

/** The engine and its rules load behind the first paint. */
export function getService(): Promise<Service> {
  service ??= import("../service/create").then(({ createService }) => createService());
  return service;
}
