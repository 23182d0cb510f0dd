// Writes dist/, which mirrors engine/ file for file: a module, its source map and its types.

import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';

/** @param {string} root the project's folder */
export async function buildLibrary(root) {
  await rm(`${root}/dist`, { recursive: true, force: true });
  const tsc = new URL('bin/tsc', import.meta.resolve('typescript/package.json'));
  await Promise.all([
    build({ absWorkingDir: root, entryPoints: ['engine/**/*.ts'], outdir: 'dist', target: 'es2022', sourcemap: true }),
    promisify(execFile)(process.execPath, [fileURLToPath(tsc), '-p', 'tsconfig.dist.json'], { cwd: root }),
  ]);
}
