// The JSON of msdf-atlas-gen. Unlike BMFont it measures in ems from the baseline, gives boxes by their four edges,
// lets y run either way, and does not name its image.

import type { JsonNode } from '../JsonNode.js';
import { type FontData, type GlyphData, MAX_CODE } from './FontData.js';

/** Reads a font from the file's top object. */
export function readMsdfAtlasGen(font: JsonNode): FontData {
  const atlas = font.child('atlas');
  const metrics = font.child('metrics');
  if (!atlas || !metrics) throw font.error('"atlas" or "metrics" is missing. Export one font to a file.');
  const pixels = atlas.number('size') / metrics.number('emSize', 1);
  const down = atlas.oneOf('yOrigin', ['bottom', 'top'], 'bottom') === 'top' ? 1 : -1;
  const lineHeight = metrics.number('lineHeight') * pixels;
  if (!(lineHeight > 0 && lineHeight < Infinity)) throw metrics.error('"lineHeight" should be above 0.');
  // The letters, from ascender to descender, go in the middle of the line.
  const baseline = (lineHeight - (metrics.number('ascender') + metrics.number('descender')) * down * pixels) / 2;

  const glyphs = new Map<number, GlyphData>();
  for (const node of font.children('glyphs')) {
    const code = node.integer('unicode', 0, MAX_CODE);
    const glyph = { code, page: 0, x: 0, y: 0, width: 0, height: 0, left: 0, top: 0, advance: 0 };
    const plane = node.child('planeBounds');
    const box = node.child('atlasBounds');
    glyph.advance = node.number('advance') * pixels;
    if (plane && box) {
      glyph.x = box.number('left');
      glyph.y = down > 0 ? box.number('top') : atlas.number('height') - box.number('top');
      glyph.width = box.number('right') - glyph.x;
      glyph.height = (box.number('bottom') - box.number('top')) * down;
      glyph.left = plane.number('left') * pixels;
      glyph.top = baseline + plane.number('top') * down * pixels;
      if (glyph.width < 0 || glyph.height < 0) throw box.error('its edges are the wrong way round.');
    }
    glyphs.set(code, glyph);
  }
  const kernings = font.children('kerning').map((pair) => ({
    first: pair.number('unicode1'),
    second: pair.number('unicode2'),
    amount: pair.number('advance') * pixels,
  }));
  return { lineHeight, pages: [''], glyphs, kernings, smooth: true, distanceRange: atlas.number('distanceRange', 0) };
}
