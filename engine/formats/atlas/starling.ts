// The XML of Starling and Sparrow, which Adobe Animate and Kenney's packs use too.
//
// A rotated frame was turned clockwise, and its size is given as it lies on the page. The trim is told from the
// other side: frameX and frameY lead from the packed pixels back to the picture's corner, so they are negative.
// Adobe Animate gives a pivot only to the first of a run of numbered frames, and means it for them all.

import type { XmlNode } from '../XmlNode.js';
import type { AtlasBuilder } from './AtlasBuilder.js';

/** Adds the page and frames of a <TextureAtlas>. */
export function readStarling(root: XmlNode, atlas: AtlasBuilder): void {
  if (root.name.toLowerCase() !== 'textureatlas') throw root.error('this is not an atlas: expected <TextureAtlas>.');
  atlas.addPage(root, root.string('imagePath', ''));
  const pivoted = new Map<string, XmlNode>();
  for (const node of root.children()) {
    if (node.name.toLowerCase() !== 'subtexture') continue;
    const rotated = node.boolean('rotated', false);
    const width = node.number(rotated ? 'height' : 'width');
    const height = node.number(rotated ? 'width' : 'height');
    const sourceWidth = node.number('frameWidth', 0) || width;
    const sourceHeight = node.number('frameHeight', 0) || height;
    const name = node.string('name');
    const run = name.replace(/\d{1,9}$/, '');
    const own = node.has('pivotX') || node.has('pivotY');
    if (own && run !== name) pivoted.set(run, node);
    const pivot = (!own && run !== name && pivoted.get(run)) || node;
    const share = (axis: string, whole: number): number => (whole ? pivot.number(axis, whole / 2) / whole : 0.5);
    atlas.addFrame(node, {
      name,
      x: node.number('x'),
      y: node.number('y'),
      width,
      height,
      turns: +rotated,
      left: 0 - node.number('frameX', 0),
      top: 0 - node.number('frameY', 0),
      sourceWidth,
      sourceHeight,
      pivotX: share('pivotX', sourceWidth),
      pivotY: share('pivotY', sourceHeight),
    });
  }
}
