import { pageLauncher } from "../sandbox/launcher";
import type { Service } from "../service/service";

// Stored packages take hundreds of megabytes, which an embed or a small device should be spared.
const keepsPackages = window.top === window && ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) >= 4;

let service: Promise<Service> | undefined;

/** Puts another service in the place of the page's own, which is then never started. */
export function provideService(other: Service): void {
  service = Promise.resolve(other);
}

/** Python takes longest, so it starts first. The engine and its rules load behind the first paint. */
async function startService(): Promise<Service> {
  const launcher = pageLauncher();
  const { createService } = await import("../service/create");
  return createService({ keepsPackages, launcher });
}

export function getService(): Promise<Service> {
  service ??= startService();
  return service;
}
