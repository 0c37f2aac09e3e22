/** What to tell the user when saving `what` threw the error. */
export function storageNotice(what: string, error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full
    ? `The browser's storage is full, so ${what} is not being saved. Delete some past sessions, or export your work.`
    : `The browser blocks storage here, so ${what} is not being saved. Share a link or export your work to keep it.`;
}
