import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const engine = fileURLToPath(new URL('engine', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^glgame$/, replacement: `${engine}/index.ts` },
      { find: /^glgame\/(.+)$/, replacement: `${engine}/$1/index.ts` },
    ],
  },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/globalSetup.ts'],
    setupFiles: ['tests/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
