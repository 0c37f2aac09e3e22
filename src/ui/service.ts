import type { Service } from "../service/service";

// Making the image takes a second worker for a few seconds, which an embed or a small device should be spared.
const keepsPackages = window.top === window && ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) >= 4;

let service: Promise<Service> | undefined;

/** Puts another service in the place of the page's own, which is then never started. */
export function provideService(other: Service): void {
  service = Promise.resolve(other);
}

/** The engine and its rules load behind the first paint. */
export function getService(): Promise<Service> {
  service ??= import("../service/create").then(({ createService }) => createService({ keepsPackages }));
  return service;
}
