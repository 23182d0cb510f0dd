// TexturePacker's JSON, which Aseprite and most other packers write too. Its variants differ in how they list things:
//
//     hash         { "frames": { "name": frame, … }, "meta": { "image": … } }
//     array        { "frames": [ { "filename": "name", …frame }, … ], "meta": … }
//     multipack    { "textures": [ { "image": …, "frames": … }, … ] }
//                  or one file to a page, each naming the others in meta.related_multi_packs
//
// A rotated frame was turned clockwise, and its size is given upright.

import type { JsonNode } from '../JsonNode.js';
import type { AtlasBuilder } from './AtlasBuilder.js';
import type { Borders, FrameData } from './AtlasData.js';
import { readAsepriteExtras } from './aseprite.js';

/** Adds the pages and frames of one file. */
export function readTexturePacker(file: JsonNode, atlas: AtlasBuilder): void {
  const meta = file.child('meta');
  for (const sheet of file.has('textures') ? file.children('textures') : [file]) {
    const frames = namedFrames(sheet);
    const first = atlas.frames.length;
    const aseprite = /aseprite|libresprite/i.test(meta?.string('app', '') ?? '');
    atlas.addPage(
      sheet,
      (sheet === file ? meta : sheet)?.string('image', '') ?? '',
      aseprite ? { filter: 'nearest' } : {},
    );
    for (const [name, node] of frames) readFrame(name, node, atlas);
    const nodes = frames.map(([, node]) => node);
    if (nodes.some((node) => node.has('triangles'))) refuseOverlaps(sheet, atlas.frames.slice(first));
    if (meta?.has('frameTags') || nodes[0]?.has('duration')) readAsepriteExtras(meta, nodes, atlas);
  }
}

/** Adds a file's lists of frame names. They may name frames of other files, so all files must be read first. */
export function readFrameLists(file: JsonNode, atlas: AtlasBuilder): void {
  const lists = Array.isArray(file.raw('animations')) ? undefined : file.child('animations');
  for (const name of lists?.names ?? []) {
    const names = (lists as JsonNode).list(name).map(String);
    const missing = names.find((frame) => !atlas.indices.has(frame));
    const earlier = atlas.animations.get(name);
    if (missing !== undefined) atlas.animations.set(name, (lists as JsonNode).error(`there is no frame "${missing}".`));
    else if (names.length > 0 && !(earlier instanceof Error)) {
      const frames = names.map((frame) => atlas.indices.get(frame) as number);
      atlas.reserve(file, frames.length + (earlier?.frames.length ?? 0));
      // Some exporters repeat the whole list in each file, and others give each file its own part of it.
      if (!earlier) atlas.addLoop(name, frames);
      else if (!earlier.frames.includes(frames[0])) atlas.addLoop(name, inOrder([...earlier.frames, ...frames], atlas));
    }
  }
}

/** Frames sorted by the last number in their names. */
function inOrder(frames: number[], atlas: AtlasBuilder): number[] {
  const number = (index: number): number => Number(atlas.frames[index].name.match(/\d+/g)?.at(-1) ?? 0);
  return frames.sort((a, b) => number(a) - number(b));
}

function namedFrames(sheet: JsonNode): [string, JsonNode][] {
  if (Array.isArray(sheet.raw('frames'))) {
    return sheet.children('frames').map((node, i) => [node.string('filename', node.string('name', `${i}`)), node]);
  }
  const hash = required(sheet, 'frames');
  return hash.names.map((name) => [name, required(hash, name)]);
}

function readFrame(name: string, node: JsonNode, atlas: AtlasBuilder): void {
  const frame = required(node, 'frame');
  const kept = node.child('spriteSourceSize');
  const source = node.child('sourceSize');
  const pivot = node.child('pivot') ?? node.child('anchor');
  const width = frame.number('w');
  const height = frame.number('h');
  const sourceWidth = source?.number('w') || width;
  const sourceHeight = source?.number('h') || height;
  // Some packers put the frame's place on the page into `spriteSourceSize` when nothing was trimmed.
  const trimmed = node.boolean('trimmed', true) || sourceWidth !== width || sourceHeight !== height;
  atlas.addFrame(node, {
    name,
    x: frame.number('x'),
    y: frame.number('y'),
    width,
    height,
    turns: +node.boolean('rotated', false),
    left: (trimmed && kept?.number('x')) || 0,
    top: (trimmed && kept?.number('y')) || 0,
    sourceWidth,
    sourceHeight,
    pivotX: pivot?.number('x') ?? 0.5,
    pivotY: pivot?.number('y') ?? 0.5,
    borders: readBorders(node, sourceWidth, sourceHeight),
  });
}

/** The PixiJS exporter gives the four edges, and the Phaser one gives the box between them. */
function readBorders(node: JsonNode, width: number, height: number): Borders | null {
  const edges = node.child('borders');
  const middle = node.child('scale9Borders');
  if (edges) {
    const [left, right, top, bottom] = ['left', 'right', 'top', 'bottom'].map((side) => edges.number(side));
    return { left, right, top, bottom };
  }
  if (!middle) return null;
  const [x, y, w, h] = ['x', 'y', 'w', 'h'].map((name) => middle.number(name));
  return { left: x, right: width - x - w, top: y, bottom: height - y - h };
}

/** Frames that were packed by their outlines may reach into each other's boxes, and a box is what is drawn. */
function refuseOverlaps(sheet: JsonNode, frames: FrameData[]): void {
  const boxes = frames
    .map(({ name, x, y, width, height, turns }) => ({
      name,
      x,
      y,
      w: turns ? height : width,
      h: turns ? width : height,
    }))
    .sort((a, b) => a.x - b.x);
  for (const [i, a] of boxes.entries()) {
    for (let j = i + 1; j < boxes.length && boxes[j].x < a.x + a.w; j++) {
      const b = boxes[j];
      // Equal boxes are one picture under two names.
      if (b.y >= a.y + a.h || a.y >= b.y + b.h || (a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h)) continue;
      throw sheet.error(`"${a.name}" and "${b.name}" are packed as polygons. Set the algorithm to MaxRects.`);
    }
  }
}

function required(parent: JsonNode, name: string): JsonNode {
  const child = parent.child(name);
  if (!child) throw parent.error(`"${name}" is missing.`);
  return child;
}
