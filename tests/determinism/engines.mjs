// Plays the busy scene in V8, JavaScriptCore and SpiderMonkey, and fails unless all three end in the same hash.
//
//     node tests/determinism/engines.mjs

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const ENGINES = [
  { name: 'V8', command: process.execPath },
  { name: 'JavaScriptCore', command: 'jsc', debianPackage: 'libjavascriptcoregtk-4.0-bin' },
  { name: 'SpiderMonkey', command: 'js102', debianPackage: 'libmozjs-102-dev' },
];

/** The hash that `engine` prints for `script`. */
function play({ name, command, debianPackage }, script) {
  const { error, status, stdout, stderr } = spawnSync(command, [script], { encoding: 'utf8', timeout: 300_000 });
  if (error?.code === 'ENOENT') {
    throw new Error(`${name} is missing: there is no \`${command}\`. On Debian: apt-get install ${debianPackage}`);
  }
  if (status !== 0 || !/^[0-9a-f]{16}\s*$/.test(stdout)) throw new Error(`${name} failed: ${error ?? stdout + stderr}`);
  console.log(`${name.padEnd(16)}${stdout.trim()}`);
  return stdout.trim();
}

const folder = mkdtempSync(join(tmpdir(), 'glgame-engines-'));
try {
  const script = join(folder, 'scene.js');
  buildSync({
    stdin: {
      contents: `import { playScene } from './scene.ts'; (globalThis.print ?? console.log)(playScene(1, 10_000).hash);`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    target: 'es2022',
    outfile: script,
  });
  const hashes = new Set(ENGINES.map((engine) => play(engine, script)));
  if (hashes.size > 1)
    throw new Error('The engines disagree. Look for Math.sin, Math.pow, ** and the like in the core.');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
