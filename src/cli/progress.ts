const WIDTH = 30;
const PLAIN_INTERVAL_MS = 10_000;

export interface ProgressBar {
  advance(): void;
  /** Takes the bar off the screen, so that a line can be printed. */
  clear(): void;
}

function clock(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** On standard error: redrawn in place on a terminal, and a line now and then anywhere else. */
export function progressBar(total: number): ProgressBar {
  const { stderr } = process;
  const start = Date.now();
  let done = 0;
  let printedAt = start;

  function draw(): void {
    if (total < 2) return;
    const now = Date.now();
    const bar = "#".repeat(Math.floor((done / total) * WIDTH)).padEnd(WIDTH, "-");
    const left = done > 0 && done < total ? `, ${clock(((now - start) / done) * (total - done))} left` : "";
    const line = `[${bar}] ${done}/${total}${left}`;
    if (stderr.isTTY) {
      stderr.write(`\r${line}\x1b[K`);
    } else if (done === total || now - printedAt >= PLAIN_INTERVAL_MS) {
      stderr.write(`${line}\n`);
      printedAt = now;
    }
  }

  draw();
  return {
    advance() {
      done++;
      draw();
    },
    clear() {
      if (stderr.isTTY && total > 1) stderr.write("\r\x1b[K");
    },
  };
}
