// Tells the kinds of model apart by how they start, and not by the file's name, which an address may not have.

import { brokenFile, type Read } from '../references.js';
import { decodeText } from '../webGlobals.js';
import { readCollada } from './collada/readCollada.js';
import { readGltf } from './gltf/readGltf.js';
import { ModelBuilder } from './ModelBuilder.js';
import type { ModelData } from './ModelData.js';
import { readObj } from './obj/readObj.js';

/** Reads an OBJ, glTF, GLB or COLLADA model, with the materials and buffers that it names. Images are only listed. */
export async function parseModel(path: string, read: Read): Promise<ModelData> {
  const bytes = await read(path);
  const model = new ModelBuilder(path);
  const start = decodeText(bytes.subarray(0, 1024)).trimStart();
  if (start.startsWith('version https://git-lfs')) {
    throw brokenFile(path, '', 'it is a Git LFS pointer, not the model. Run git lfs pull.');
  }
  if (start.slice(0, 32).includes('\0') && !start.startsWith('glTF')) {
    throw brokenFile(path, '', 'it is not GLB, nor OBJ, glTF or COLLADA in UTF-8. Export it as one of those.');
  }
  if (/^(glTF|\{)/.test(start)) await readGltf(model, bytes, read);
  else if (start.startsWith('<')) readCollada(model, bytes);
  // 0xef starts a byte order mark.
  else await readObj(model, bytes[0] === 0xef ? bytes.subarray(3) : bytes, read);
  return model.finish();
}
