// Colours one pixel of a tile layer, by finding its cell's tile. FLIPS is 1 if any tile of the layer is flipped.

// For each cell of the block: its tile's top left in the sheet, in pixels; Tiled's flags; and 1, or 0 if it is empty.
uniform highp usampler2D cells;
uniform sampler2D sheet;
// A tile's size in pixels, and a pixel's as a share of the sheet.
uniform vec4 sheetSizes;
// Premultiplied.
uniform mediump vec4 tint;

in vec2 place;

out mediump vec4 pixel;

void main() {
  // Rounding can put a pixel on the quad's edge just outside the block.
  vec2 at = clamp(place, 0., float(BLOCK) - .0001);
  uvec4 cell = texelFetch(cells, ivec2(at), 0);
  vec2 inside = fract(at);
#if FLIPS
  // This goes from the screen back to the sheet, so the flips are undone in the opposite order.
  if ((cell.z & 8u) != 0u) inside.x = 1. - inside.x;
  if ((cell.z & 4u) != 0u) inside.y = 1. - inside.y;
  if ((cell.z & 2u) != 0u) inside = inside.yx;
#endif
  // Staying half a texel inside the tile keeps a linear filter from reading the next one on the sheet.
  vec2 texel = vec2(cell.xy) + clamp(inside * sheetSizes.xy, vec2(.5), sheetSizes.xy - .5);
  pixel = textureLod(sheet, texel * sheetSizes.zw, 0.) * tint * float(cell.w);
}
