import { addRoute, getCacheKeyForURL, type PrecacheEntry, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";
import type { OfflineMessage } from "./offline";

// TypeScript cannot load the worker's types beside the DOM's, so these are the few that are needed.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "activate" | "message",
    listener: (event: { data: OfflineMessage; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const { scope } = self.registration;

/** Of ONNX Runtime's two builds, this browser needs one. The page says which. */
function isNeeded({ url }: PrecacheEntry): boolean {
  const usesGpu = new URLSearchParams(location.search).get("model") === "webgpu";
  return !url.includes("ort-wasm") || url.includes(".jspi") === usesGpu;
}

// One version of the app is stored whole or not at all: every file has to match its hash.
precache(self.__WB_MANIFEST.filter(isNeeded));
addRoute({ ignoreURLParametersMatching: [/./] });

/** Wheels, and the lists and index pages that lead to them. The page checks each wheel's hash. */
const PACKAGE_FILE = /(\.(whl|zip|tar)|\/(package-source|pyodide-lock)\.json|\/json)$/;
const isPackageFile = (url: URL) => PACKAGE_FILE.test(url.pathname) && !getCacheKeyForURL(url.href);

const packages = new NetworkFirst({ cacheName: `understudy-packages ${scope}`, networkTimeoutSeconds: 5 });
registerRoute(({ url }) => isPackageFile(url), packages);

/** Another open tab still needs the old version's files, which taking over would delete. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { data } = event;
  if ("take" in data) return event.waitUntil(takeOverIfAlone());
  const wanted = data.keep.filter((url) => isPackageFile(new URL(url)));
  event.waitUntil(Promise.allSettled(wanted.flatMap((request) => packages.handleAll({ request, event }))));
});
