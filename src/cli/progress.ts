import { clearLine, cursorTo } from 'node:readline';

/** Work that ends sooner shows no bar. */
const DELAY_MS = 1000;
const REDRAW_MS = 100;
const WIDTH = 24;

let drawnAt: number | undefined;

/** Takes the bar off the screen, so that something else can be written. The next update brings it back. */
export function hideProgress(): void {
  if (drawnAt === undefined) return;
  drawnAt = undefined;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 0);
}

function barFor(share: number, seconds: number): string {
  const bar = '█'.repeat(WIDTH * share).padEnd(WIDTH, '░');
  const left = Math.ceil((seconds * (1 - share)) / share);
  const time = left < 100 ? `${left} s` : `${Math.round(left / 60)} min`;
  return `${bar} ${Math.floor(100 * share)}%${share > 0.02 ? `, ${time} left` : ''}`;
}

/** A bar over `total` units of work, drawn only at a terminal. The result is called with each further amount done. */
export function trackProgress(total: number): (amount: number) => void {
  let started: number | undefined;
  let done = 0;
  return (amount) => {
    done += amount;
    const now = performance.now();
    started ??= now;
    if (!process.stderr.isTTY || process.env.TERM === 'dumb' || total === 0) return;
    if (now - started < DELAY_MS || now - (drawnAt ?? -Infinity) < REDRAW_MS) return;
    hideProgress();
    drawnAt = now;
    const bar = barFor(Math.min(1, done / total), (now - started) / 1000);
    process.stderr.write(bar.slice(0, (process.stderr.columns || 80) - 1));
  };
}
