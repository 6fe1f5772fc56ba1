const WIDTH = 30;

export interface ProgressBar {
  show(done: number, total: number): void;
  end(): void;
}

/** Draws on stderr: a bar in a terminal, and elsewhere a line each second, so that quick work prints nothing. */
export function progressBar(noun: string): ProgressBar {
  const { stderr } = process;
  const everyMs = stderr.isTTY ? 80 : 1000;
  let shownAt = performance.now();
  return {
    show(done, total) {
      if (performance.now() - shownAt < everyMs) return;
      shownAt = performance.now();
      const filled = Math.round((WIDTH * Math.min(done, total)) / Math.max(1, total));
      const count = `${Math.floor(done)} of ${total} ${noun}`;
      stderr.write(stderr.isTTY ? `\r[${"#".repeat(filled).padEnd(WIDTH)}] ${count}` : `${count}\n`);
    },
    end() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
