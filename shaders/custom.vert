// Follows sprite.vert, whose main is here called placeCorner. A custom shader should not have to know where its
// picture lies on a sheet, or which way up, so this passes on the means to work in the picture's own coordinates.

// From (0, 0) at the picture's top left to (1, 1) at its lower right.
out vec2 spot;
// Where the top left is on the sheet, and the ways from there along the top edge and down the left edge.
out vec2 sheetCorner;
out vec4 sheetEdges;
out vec2 pictureSize;

void main() {
  placeCorner();
  int region = table + int(words((gl_VertexID >> 2) * 2 + 1).w & 4095u) * 3;
  vec4 start = floats(region + 1);
  vec4 edges = floats(region + 2);
  spot = vec2(corner.x, 1. - corner.y);
  sheetCorner = start.xy + edges.zw;
  sheetEdges = vec4(edges.xy, -edges.zw);

  // The region's margin is a known number of pixels (see SpriteRenderer), so it tells how many the sheet has.
  vec2 sheetSize = (start.z > 0. ? .5 : -1e9) / start.zw;
  pictureSize = vec2(length(edges.xy * sheetSize), length(edges.zw * sheetSize));
}
