// Finds a Chrome or Chromium for the tests and benchmarks, and installs one if there is none.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/**
 * The path of a browser, or undefined.
 * @param {NodeJS.ProcessEnv} env
 */
export function findBrowser(env = process.env) {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, and there is no such file. Correct it, or unset it.`);
  }
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter((folder) => folder);
  return [
    ...(env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    ...windows.map((folder) => `${folder}\\Google\\Chrome\\Application\\chrome.exe`),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** The path of a browser, after trying to install one if need be. It throws, saying what to do, if that fails. */
export function requireBrowser() {
  const playwright = join(createRequire(import.meta.url).resolve('playwright-core/package.json'), '../cli.js');
  const installers = [[process.execPath, playwright, 'install', '--no-shell', 'chromium']];
  // In a container we are root, and the system's own package brings the libraries that a browser needs.
  if (process.getuid?.() === 0) installers.unshift(['sh', '-c', 'apt-get update && apt-get install -y chromium']);
  for (const [command, ...args] of installers) {
    if (findBrowser()) break;
    console.log('No Chrome or Chromium was found. Trying to install one.');
    spawnSync(command, args, {
      stdio: 'inherit',
      timeout: 600_000,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  const path = findBrowser();
  if (path) return path;
  throw new Error(
    'The browser tests need Chrome or Chromium, and none could be found or installed. Install one ' +
      '(on Debian: sudo apt-get install chromium), or set CHROME_PATH to its executable.',
  );
}

/**
 * Starts the browser, headless unless `options` says otherwise.
 * @param {import('playwright-core').LaunchOptions} options
 */
export function launchBrowser(options = {}) {
  return chromium.launch({
    executablePath: requireBrowser(),
    ...options,
    args: ['--disable-quic', ...(options.args ?? [])],
  });
}
