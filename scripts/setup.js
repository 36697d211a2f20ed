// Installs what a checkout lacks and builds the kernels. It is plain JavaScript, since it runs before anything is
// installed, and it writes only to standard error, since the command that follows may be part of a pipe.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline/promises';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const say = (line) => process.stderr.write(`${line}\n`);

function run(command) {
  say(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function lacksPackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages: locked = {} } = readJson('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).some((name) => {
    const { version } = readJson(`node_modules/${name}/package.json`);
    return version === undefined || version !== locked[`node_modules/${name}`]?.version;
  });
}

async function agrees(question) {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => process.exit(130));
  terminal.close();
  return /^y/i.test(answer);
}

/** Root with no terminal is a build machine or a container. Anywhere else, the system changes only if a person agrees. */
async function mayUseApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  if (process.env.CI || !process.stdin.isTTY) return true;
  return agrees('Install the chromium package for the whole system, with apt-get?');
}

async function installChromium() {
  const { findChromium } = await tsImport('./chromium.ts', import.meta.url);
  if (findChromium() || existsSync((await import('@playwright/test')).chromium.executablePath())) return;
  say('The browser tests need Chromium, and none is on PATH or named by CAESURA_CHROMIUM.');
  if (await mayUseApt()) {
    say('Installing the chromium package, and those it depends on.');
    run('apt-get update && apt-get install -y chromium');
  } else {
    say("Downloading Playwright's own Chromium into your cache folder. The system is not changed.");
    run('npx playwright install chromium');
  }
}

// Without that flag, npm links its temporary clone into the global folder, deletes it, and reports success.
const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal === 'true' && copies !== 'true' && process.cwd().includes('git-clone')) {
  say('To install Caesura from git, add a flag: npm install --global --install-links git+…');
  process.exit(1);
}

// A global install from a git address passes its own settings down to here, so they are set back.
if (lacksPackages())
  run('npm install --global=false --prefix . --include=dev --ignore-scripts --dry-run=false');

const { tsImport } = await import('tsx/esm/api');
await tsImport('./build-kernels.ts', import.meta.url);
if (process.argv.includes('--browser')) await installChromium();
