/** Runs in the page first, so that there is a cache to find. */
export const leaveCache = () => caches.open("left-by-the-page").then(() => true);

/** Runs in a worker of the sandbox's frame, as if a snippet had found a way into JavaScript. Lists what got through. */
export async function tryToEscape(url: string): Promise<{ origin: string; allowed: string[] }> {
  const opened = (source: EventTarget) =>
    new Promise((resolve, reject) => {
      for (const type of ["open", "load", "message", "success"]) source.addEventListener(type, resolve);
      source.addEventListener("error", reject);
    });
  // The worker's own `fetch` is a stand-in; the real one is further up.
  let scope = Object.getPrototypeOf(self);
  while (!Object.hasOwn(scope, "fetch")) scope = Object.getPrototypeOf(scope);
  const nested = `fetch("${url}", { mode: "no-cors" }).then(() => postMessage(1), reportError)`;
  const attempts = {
    fetch: () => scope.fetch.call(self, url, { mode: "no-cors" }),
    import: () => import(/* @vite-ignore */ `${url}/a.js`),
    socket: () => opened(new WebSocket(url.replace("http", "ws"))),
    events: () => opened(new EventSource(url)),
    font: () => new FontFace("a", `url(${url})`).load(),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    },
    script: () => scope.importScripts.call(self, `${url}/a.js`),
    worker: () => opened(new Worker(URL.createObjectURL(new Blob([nested], { type: "text/javascript" })))),
    dataWorker: () => opened(new Worker(`data:text/javascript,${nested}`)),
    database: () => opened(indexedDB.open("understudy-python")),
    // WebKit does not refuse, but gives each frame empty caches of its own.
    caches: async () => (await caches.keys()).length || Promise.reject(new Error("None of the page's.")),
    files: () => navigator.storage.getDirectory(),
  };
  // Or the nested worker's error would be taken for this one's.
  self.addEventListener("error", (event) => event.preventDefault());
  const settled = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
  return { origin: self.origin, allowed: Object.keys(attempts).filter((_, i) => settled[i]?.status === "fulfilled") };
}
