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
    .map((line) =>
      line.replace(/^(#define \w+\(.*?\) |#.*)?(.*)/, (_, kept = '', rest) => kept + rest.replace(SPARE_SPACE, '')),
    )
    .join('\n');
}

/** A variable, parameter or function being declared, unless it is a uniform: script finds those by name. */
const DECLARED = /(?<!uniform.*)\b(?:float|u?int|bool|[ibu]?vec\d|mat[\dx]+) (\w+)/g;
const WORD = /(?<![.\w])[a-z]\w*/gi;

/**
 * Gives one-letter names, while they last, to what the stages of one whole program declare.
 * @param {string[]} stages squeezed
 */
export function shortenNames(stages) {
  const all = stages.join('\n');
  const used = new Set(all.match(WORD));
  // Commonest first, since those letters compress best.
  const letters = [...'tesinroahlcudpfmgxywbvTESMPIALRCDFGH'].filter((letter) => !used.has(letter));
  const names = [...new Set(Array.from(all.matchAll(DECLARED), ([, name]) => name))];
  return stages.map((code) => code.replace(WORD, (word) => letters[names.indexOf(word)] ?? word));
}

/**
 * Writes engine/gl/shaders.generated.ts, in which shaders/sprite.vert is `spriteVert`. Every game carries the sprite
 * program, so its two stages are there once more as `spriteStages`, with short names.
 * @param {string} root the project's folder
 */
export async function buildShaders(root) {
  let module =
    "// Made by build.mjs from shaders/. Edit those files, not this one.\n\nimport type { ShaderFile } from './Shader.js';\n";
  /** @type {Record<string, string>} */
  const codes = {};
  for (const name of (await readdir(`${root}/shaders`)).filter((file) => /\.(vert|frag|glsl)$/.test(file)).sort()) {
    const file = { name: `shaders/${name}`, code: squeeze(await readFile(`${root}/shaders/${name}`, 'utf8')) };
    codes[name] = file.code;
    const identifier = name.replace(/\W(\w)/g, (_, letter) => letter.toUpperCase());
    module += `\nexport const ${identifier}: ShaderFile = ${JSON.stringify(file)};\n`;
  }
  // No error is ever traced to a line of these, so only the preprocessor's lines need stay apart.
  const join = (/** @type {string} */ code) =>
    code.replace(/^(#.*)?(.*)\n/gm, (_, own, rest) => (own ? `\n${own}\n` : rest));
  const stages = shortenNames(['sprite.vert', 'sprite.frag'].map((name) => codes[name])).map(join);
  module += `\nexport const spriteStages = ${JSON.stringify(stages)} as const;\n`;
  // Writing it unchanged would set off the watcher again.
  const target = `${root}/engine/gl/shaders.generated.ts`;
  if (module !== (await readFile(target, 'utf8').catch(() => ''))) await writeFile(target, module);
}
