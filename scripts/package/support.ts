import { execFileSync } from 'node:child_process';

export const CHINESE = '學而時習之不亦說乎有朋自遠方來不亦樂乎';
export const URDU = 'وہ کل بازار گیا تھا۔ اس نے وہاں سے کتاب خریدی۔';

/** What a program prints. It throws if the program fails, or does not end. */
export const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
    timeout: 900_000,
  }).trim();
