// What Aseprite adds to TexturePacker's JSON: a duration for each frame, tags that name runs of frames, and slices.

import type { JsonNode } from '../JsonNode.js';
import type { AtlasBuilder } from './AtlasBuilder.js';
import type { AnimationData } from './AtlasData.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** Adds the animations and pivots of the frames that were added last, which `nodes` describe. */
export function readAsepriteExtras(meta: JsonNode | undefined, nodes: JsonNode[], atlas: AtlasBuilder): void {
  const first = atlas.frames.length - nodes.length;
  // The editor's shortest frame is one millisecond.
  const seconds = nodes.map((node) => Math.max(1, node.number('duration', 100)) / 1000);
  const add = (name: string, order: number[], mode: AnimationData['mode']): unknown =>
    atlas.animations.set(name, { frames: order.map((i) => first + i), durations: order.map((i) => seconds[i]), mode });

  const tags = meta?.children('frameTags') ?? [];
  if (tags.length === 0 && nodes.length > 0) add('', [...nodes.keys()], 'loop');
  for (const tag of tags) {
    const name = tag.string('name');
    const from = tag.integer('from', 0, 2 ** 31);
    const to = tag.integer('to', from, 2 ** 31);
    const direction = tag.oneOf('direction', DIRECTIONS, 'forward');
    const passes = tag.integer('repeat', 0, 65535, 0);
    if (atlas.animations.has(name)) continue;
    if (to >= nodes.length) {
      // An export of part of a sprite still lists every tag. Its frames are good, so only this animation is refused.
      const cause = `the tag "${name}" ends at frame ${to}, but there are ${nodes.length} frames. Export all frames.`;
      atlas.animations.set(name, tag.error(cause));
      continue;
    }
    atlas.reserve(tag, (to - from + 1) * (passes || 1));
    const run = Array.from({ length: to - from + 1 }, (_, i) => (direction.endsWith('reverse') ? to - i : from + i));
    const bounces = direction.startsWith('pingpong');
    if (passes === 0) add(name, run, bounces ? 'ping-pong' : 'loop');
    else add(name, repeat(run, passes, bounces), 'once');
  }
  if (meta) readPivots(meta, first, atlas);
}

/** `run` played `passes` times. If it bounces, each way is a pass, and the frame at a turn is not shown twice. */
function repeat(run: number[], passes: number, bounces: boolean): number[] {
  return Array.from({ length: passes }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 ? run.toReversed() : run).slice(1) : run,
  ).flat();
}

/** Aseprite keeps a pivot on a slice. If just one slice has one, it is taken as the sprite's. */
function readPivots(meta: JsonNode, first: number, atlas: AtlasBuilder): void {
  const slices = meta.children('slices').filter((slice) => slice.children('keys').some((key) => key.has('pivot')));
  if (slices.length !== 1) return;
  const keys = new Map(slices[0].children('keys').map((key) => [key.number('frame', 0), key]));
  let key: JsonNode | undefined;
  for (const [index, frame] of atlas.frames.slice(first).entries()) {
    // A key holds until the next one.
    key = keys.get(index) ?? key;
    const [bounds, pivot] = [key?.child('bounds'), key?.child('pivot')];
    if (!bounds || !pivot) continue;
    frame.pivotX = (bounds.number('x') + pivot.number('x')) / (frame.sourceWidth || 1);
    frame.pivotY = (bounds.number('y') + pivot.number('y')) / (frame.sourceHeight || 1);
  }
}
