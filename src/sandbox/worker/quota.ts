const MAX_HELD = 256 * 2 ** 20;

export interface SizedFile {
  usedBytes: number;
}

/** Counts the bytes that a run holds in the files that it has written to. */
export class Quota<File extends SizedFile> {
  wasExceeded = false;
  readonly #files = new Set<File>();
  /** Never less than what is held. It is made exact only when it nears the limit. */
  #bound = 0;

  constructor(private readonly exists: (file: File) => boolean) {}

  /** Whether the file may grow to this size. */
  allows(file: File, size: number): boolean {
    if (!this.#files.has(file)) this.#bound += file.usedBytes;
    this.#files.add(file);
    const growth = Math.max(0, size - file.usedBytes);
    if (this.#bound + growth > MAX_HELD) this.#recount();
    if (growth && this.#bound + growth > MAX_HELD) {
      this.wasExceeded = true;
      return false;
    }
    this.#bound += growth;
    return true;
  }

  #recount(): void {
    this.#bound = 0;
    for (const file of this.#files) {
      if (this.exists(file)) this.#bound += file.usedBytes;
      else this.#files.delete(file);
    }
  }
}
