// libGDX's .atlas, which Spine writes too: a list of blocks, each a name followed by lines of "key: values".
// A block is a page or a frame on that page. The newer syntax joins keys and leaves out defaults:
//
//     old    xy: 2, 2    size: 30, 40        offset: 1, 0    orig: 32, 40
//     new    bounds: 2, 2, 30, 40            offsets: 1, 0, 32, 40
//
// Unlike the other formats, it turns frames counter-clockwise, and counts the trim from the bottom.

import { JsonNode } from '../JsonNode.js';
import { brokenFile } from '../references.js';
import type { AtlasBuilder } from './AtlasBuilder.js';

/** The names given here to the values of each key that has several. */
const VALUES = new Map([
  ['xy', ['x', 'y']],
  ['size', ['width', 'height']],
  ['bounds', ['x', 'y', 'width', 'height']],
  ['offset', ['offsetX', 'offsetY']],
  ['orig', ['originalWidth', 'originalHeight']],
  ['offsets', ['offsetX', 'offsetY', 'originalWidth', 'originalHeight']],
  ['split', ['left', 'right', 'top', 'bottom']],
  ['filter', ['minFilter', 'magFilter']],
]);
const IMAGE_NAME = /\.(png|jpe?g|webp|avif|gif|bmp|ktx2?|etc1|tga)$/i;

/** Adds the pages and frames of the file at `path`. */
export function readLibgdx(path: string, text: string, atlas: AtlasBuilder): void {
  for (const [name, block] of blocks(path, text)) {
    // A blank line goes before each page, but editors add and drop those. What a page never has is a place.
    if (!block.has('x') && (IMAGE_NAME.test(name) || block.has('format') || block.has('minFilter'))) {
      atlas.addPage(block, name, {
        filter: /linear/i.test(block.string('magFilter', '')) ? 'linear' : 'nearest',
        mipmaps: /mipmap/i.test(block.string('minFilter', '')),
        premultiplied: block.boolean('pma', false),
      });
    } else if (atlas.pages.length > 0) readFrame(name, block, atlas);
    else throw block.error('this is not an atlas: expected JSON, XML, or the name of an image as libGDX writes.');
  }
}

function readFrame(name: string, block: JsonNode, atlas: AtlasBuilder): void {
  if (!block.has('x')) throw block.error(`"${name}" has neither "bounds" nor "xy".`);
  const rotate = block.oneOf('rotate', ['false', 'true', '0', '90', '180', '270'], 'false');
  const width = block.number('width');
  const height = block.number('height');
  const sourceHeight = block.number('originalHeight', 0) || height;
  const index = block.number('index', -1);
  const side = (name: string): number => Math.max(0, block.number(name));
  atlas.addFrame(block, {
    // The packer took the number off the end of the file's name. Putting it back tells the frames apart.
    name: index < 0 ? name : `${name}_${index}`,
    x: block.number('x'),
    y: block.number('y'),
    width,
    height,
    turns: rotate === 'true' ? 3 : (4 - (Number(rotate) || 0) / 90) % 4,
    left: block.number('offsetX', 0),
    top: sourceHeight - height - block.number('offsetY', 0),
    sourceWidth: block.number('originalWidth', 0) || width,
    sourceHeight,
    borders: block.has('left')
      ? { left: side('left'), right: side('right'), top: side('top'), bottom: side('bottom') }
      : null,
  });
}

/** Each block's name and values. Keys above the first name are about the whole file, and are not needed. */
function* blocks(path: string, text: string): Generator<[string, JsonNode]> {
  let block: [string, JsonNode] | undefined;
  let values: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, written, rest] = /^\s*(\w+)\s*:(.*)/.exec(line) ?? [];
    if (written) {
      const key = written.toLowerCase();
      const names = VALUES.get(key);
      const parts = rest.split(',').map((part) => part.trim());
      if (names && parts.length < names.length) {
        throw brokenFile(path, `line ${index + 1}`, `"${key}" needs ${names.length} values, parted by commas.`);
      }
      for (const [i, name] of (names ?? (/^(rotate|index|format|pma)$/.test(key) ? [key] : [])).entries()) {
        values[name] = parts[i];
      }
    } else if (line.trim()) {
      if (block) yield block;
      values = {};
      block = [line.trim(), new JsonNode(path, `line ${index + 1}`, values)];
    }
  }
  if (block) yield block;
}
