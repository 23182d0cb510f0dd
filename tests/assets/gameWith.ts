import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { GLGame } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { onTestFinished } from 'vitest';

/** A game whose assets are `files`. */
export function gameWith(files) {
  const assetRoot = mkdtempSync(join(tmpdir(), 'glgame-'));
  onTestFinished(() => rmSync(assetRoot, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(assetRoot, path)), { recursive: true });
    writeFileSync(join(assetRoot, path), content);
  }
  return new GLGame(new HeadlessView({ assetRoot }));
}
