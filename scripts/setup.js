// Installs what a checkout lacks and builds the kernels. It is plain JavaScript, since it runs before anything is
// installed, and it writes only to standard error, since the command that follows may be part of a pipe.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

function run(command) {
  process.stderr.write(`> ${command}\n`);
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

async function installChromium() {
  const { findChromium } = await tsImport('./chromium.ts', import.meta.url);
  if (findChromium()) return;
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  run(canUseApt ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium');
}

// A global install from a git address passes its own settings down to here, so they are set back.
if (lacksPackages())
  run('npm install --global=false --prefix . --include=dev --ignore-scripts --dry-run=false');

const { tsImport } = await import('tsx/esm/api');
await tsImport('./build-kernels.ts', import.meta.url);
if (process.argv.includes('--browser')) await installChromium();
