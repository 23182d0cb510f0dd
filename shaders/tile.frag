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
  // The whole part of the place says which cell this pixel is in, and the fraction where in the cell.
  vec2 corner = floor(at);
  vec2 inside = at - corner;
  uvec4 cell = texture(cells, (corner + .5) / float(BLOCK));
#if FLIPS
  // This goes from the screen back to the sheet, so the flips are undone in the opposite order.
  if ((cell.z & 8u) != 0u) inside.x = 1. - inside.x;
  if ((cell.z & 4u) != 0u) inside.y = 1. - inside.y;
  if ((cell.z & 2u) != 0u) inside = inside.yx;
#endif
  // Staying half a texel inside the tile keeps a linear filter from reading the next one on the sheet.
  vec2 texel = vec2(ivec2(cell.xy)) + clamp(inside * sheetSizes.xy, vec2(.5), sheetSizes.xy - .5);
  // An empty cell multiplies by 0, and comes out transparent.
  pixel = texture(sheet, texel * sheetSizes.zw) * tint * float(int(cell.w));
}
