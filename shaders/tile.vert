// Places one corner of a quad that covers a whole block of a tile layer, or as much of it as is in view. Nothing is
// done here for each tile: tile.frag finds those. Cells count right and down from the first one in view.

// Which corner this is, from (0, 0) to (1, 1).
layout(location = 0) in vec2 corner;

// From the world, measured from the camera's origin, to clip space.
uniform mat3x2 view;
// Where the first cell in view is in the world, and the step from one cell to the next.
uniform vec4 placement;
uniform vec2 cellsInView;
uniform ivec2 blockCorner;

// The place within the block, in cells.
out vec2 place;

void main() {
  // These are whole numbers, so neighbouring blocks agree on the edge between them to the last bit.
  vec2 cell = clamp(vec2(blockCorner) + corner * float(BLOCK), vec2(0), cellsInView);
  place = cell - vec2(blockCorner);
  gl_Position = vec4(view * vec3(placement.xy + cell * placement.zw, 1), 0, 1);
}
