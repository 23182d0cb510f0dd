// Tells the kinds of atlas apart by their first character, and follows a multipack from file to file.

import { type JsonNode, readJson } from '../JsonNode.js';
import { brokenFile, namedBy, type Read, resolveReference } from '../references.js';
import { decodeText } from '../webGlobals.js';
import { readXml } from '../XmlNode.js';
import { AtlasBuilder } from './AtlasBuilder.js';
import type { AtlasData } from './AtlasData.js';
import { readLibgdx } from './libgdx.js';
import { readStarling } from './starling.js';
import { readFrameLists, readTexturePacker } from './texturePacker.js';

const MAX_BYTES = 32 * 2 ** 20;

/** Reads a TexturePacker, Aseprite, Starling or libGDX atlas, and the other files of its multipack, but no images. */
export async function parseAtlas(path: string, read: Read): Promise<AtlasData> {
  const readText = async (file: string): Promise<string> => {
    const bytes = await read(file);
    if (bytes.length > MAX_BYTES) throw brokenFile(file, '', 'an atlas file may be at most 32 MB.');
    return decodeText(bytes);
  };
  const atlas = new AtlasBuilder();
  const text = await readText(path);
  const first = text.trimStart()[0];
  if (first === '<') readStarling(readXml(path, text), atlas);
  else if (first === '{') await readMultipack(readJson(path, text), readText, atlas);
  else readLibgdx(path, text, atlas);
  if (atlas.frames.length === 0) throw brokenFile(path, '', 'the atlas has no frames.');
  // A file that declares its animations has said all that there is to say about them.
  if (atlas.animations.size === 0) atlas.addNumberedLoops();
  return { pages: atlas.pages, frames: atlas.frames, animations: atlas.animations };
}

/** The files of a multipack all name each other, so a cycle is normal here: each is simply read once. */
async function readMultipack(
  entry: JsonNode,
  readText: (path: string) => Promise<string>,
  atlas: AtlasBuilder,
): Promise<void> {
  const files = [entry];
  const seen = new Set([spelling(entry.path)]);
  readTexturePacker(entry, atlas);
  for (const file of files) {
    for (const name of file.child('meta')?.list('related_multi_packs') ?? []) {
      const path = resolveReference(file.path, String(name));
      if (seen.has(spelling(path))) continue;
      seen.add(spelling(path));
      await namedBy(file.path, async () => {
        const related = readJson(path, await readText(path));
        readTexturePacker(related, atlas);
        files.push(related);
      });
    }
  }
  for (const file of files) readFrameLists(file, atlas);
}

/** One spelling for all the ways to write a path: "./my%20pack.json?v=2" and "my pack.json" are the same file. */
function spelling(path: string): string {
  const [, folder, name] = /^([^?#]*\/|)([^?#]*)/.exec(path) as RegExpExecArray;
  return encodeURI(resolveReference(folder, '_') + name).replaceAll('%25', '%');
}
