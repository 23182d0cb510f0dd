// Turns the files in shaders/ into a TypeScript module, so that they ship inside the engine with no loader or fetch.

import { readdir, readFile, writeFile } from 'node:fs/promises';

/** A space is needed only between two words, and between signs that would join, as in `a - -b`. */
const SPARE_SPACE = /(?<=\w) (?!\w)|(?<![\w+-]) |(?<=[+-]) (?![+-])/g;

/**
 * Drops comments and spare spaces. Every line keeps its number, so that errors point to the right place in the file.
 * @param {string} code
 */
export function squeeze(code) {
  return code
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n')
    .map((line) => line.trim())
    .map((line) => (line.startsWith('#') ? line : line.replace(SPARE_SPACE, '')))
    .join('\n');
}

/**
 * Writes engine/gl/shaders.generated.ts, in which shaders/sprite.vert is `spriteVert`.
 * @param {string} root the project's folder
 */
export async function buildShaders(root) {
  let module =
    "// Made by build.mjs from shaders/. Edit those files, not this one.\n\nimport type { ShaderFile } from './Shader.js';\n";
  for (const name of (await readdir(`${root}/shaders`)).filter((file) => /\.(vert|frag|glsl)$/.test(file)).sort()) {
    const file = { name: `shaders/${name}`, code: squeeze(await readFile(`${root}/shaders/${name}`, 'utf8')) };
    const identifier = name.replace(/\W(\w)/g, (_, letter) => letter.toUpperCase());
    module += `\nexport const ${identifier}: ShaderFile = ${JSON.stringify(file)};\n`;
  }
  // Writing it unchanged would set off the watcher again.
  const target = `${root}/engine/gl/shaders.generated.ts`;
  if (module !== (await readFile(target, 'utf8').catch(() => ''))) await writeFile(target, module);
}
