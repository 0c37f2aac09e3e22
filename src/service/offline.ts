// The page's half of offline use. The other half is service-worker.ts.

import { firstBackend } from "../predict/backend";

export type OfflineMessage = { take: "update" } | { keep: string[] };

/** Only the built app has a manifest. An embed would store a whole copy for every site that shows it. */
function workers(): ServiceWorkerContainer | undefined {
  if (window.top !== window || !document.querySelector("link[rel=manifest]")) return undefined;
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const send = (worker: ServiceWorker | null | undefined, message: OfflineMessage) => worker?.postMessage(message);

/** Without a service worker the app works as before, online. */
const carryOn = (error: unknown) => console.warn("Offline use is not available.", error);

/** Moves to a version that an earlier visit downloaded. It reloads, so call it as the page starts. */
export function takeUpdate(): void {
  const container = workers();
  if (!container?.controller) return;
  container.addEventListener("controllerchange", () => location.reload());
  container.getRegistration().then((registration) => send(registration?.waiting, { take: "update" }), carryOn);
}

/** Stores the app for offline use, with the packages that this page fetched before the worker could see them. */
export function storeForOffline(): void {
  const container = workers();
  if (!container) return;
  const controlled = container.controller !== null;
  const store = async () => {
    await container.register(`./service-worker.js?model=${await firstBackend()}`);
    if (controlled) return;
    const { active } = await container.ready;
    new PerformanceObserver((list) => {
      const entries = list.getEntries() as PerformanceResourceTiming[];
      const missed = entries.filter((entry) => entry.initiatorType === "fetch" && entry.workerStart === 0);
      if (missed.length > 0) send(active, { keep: missed.map((entry) => entry.name) });
    }).observe({ type: "resource", buffered: true });
  };
  store().catch(carryOn);
}
