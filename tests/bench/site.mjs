// How long the whole build takes from cold: a new process, in a copy of the project that has no dist/ or site/.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');

export default function site(report) {
  const folder = mkdtempSync(join(tmpdir(), 'glgame-'));
  try {
    for (const name of readdirSync(root).filter((name) => !/^(\.|(node_modules|dist|site|tests)$)/.test(name))) {
      cpSync(join(root, name), join(folder, name), { recursive: true });
    }
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const seconds = [0, 1, 2].map(() => {
      for (const name of ['dist', 'site']) rmSync(join(folder, name), { recursive: true, force: true });
      const start = performance.now();
      execFileSync(process.execPath, ['build.mjs'], { cwd: folder });
      return (performance.now() - start) / 1000;
    });
    const pages = readdirSync(join(folder, 'site'), { recursive: true }).filter((path) => path.endsWith('.html'));
    const work = `the library, the demos and a site of ${pages.length} pages, built from cold`;
    report({ work, unit: 's', ours: seconds.sort((a, b) => a - b)[1], atMost: 10 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
