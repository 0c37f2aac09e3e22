const STALL_MS = 30_000;

export class DownloadRefused extends Error {
  constructor(
    url: URL,
    readonly status: number,
  ) {
    super(`${url} answered ${status}.`);
  }
}

/** Where the app serves Pyodide and the package source's address; see scripts/runtime-assets.ts. */
export function runtimeUrl(path: string): URL {
  return new URL(`runtime/${path}`, document.baseURI);
}

/** Gives up when nothing arrives for half a minute. `onBytes` gets the size of each chunk. */
export async function download(
  url: URL,
  onBytes?: (count: number) => void,
  signal?: AbortSignal,
): Promise<ArrayBuffer> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error(`${url} stopped answering.`)), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: AbortSignal.any([stalled.signal, ...(signal ? [signal] : [])]) });
    if (!response.ok || !response.body) throw new DownloadRefused(url, response.status);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        clearTimeout(timer);
        timer = watch();
        onBytes?.(chunk.length);
        controller.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

function isStoredOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** For a file of the app itself. A stored one needs no progress, and as a Blob it is never copied into the page. */
export async function downloadBlob(url: URL, onBytes: (count: number) => void): Promise<Blob> {
  const stored = isStoredOffline() ? await fetch(url) : null;
  return stored?.ok ? stored.blob() : new Blob([await download(url, onBytes)]);
}

export async function downloadJson(url: URL, signal?: AbortSignal): Promise<unknown> {
  return JSON.parse(new TextDecoder().decode(await download(url, undefined, signal)));
}

export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
