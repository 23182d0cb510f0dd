// Places one corner of one sprite. The GPU runs `main` for thousands of corners at once.
//
// The usual way is for script to work out all four corners. Here it sends one small record a sprite, in a texture, and
// each corner fetches its sprite's record and works itself out. That is called vertex pulling. spriteRecords.ts has the
// layout.
//
// A `vec4` is four numbers, and arithmetic acts on all four. `v.zw` picks out the last two, and `v.rgb` the first
// three.

// Which corner this is: (0, 0) is the lower left and (1, 1) the upper right.
layout(location = 0) in vec2 corner;

// A uniform is set by script, once for the whole batch.
uniform highp usampler2D records;
// Where the table of regions starts, in texels.
uniform int table;
// From the world, measured from the camera's origin, to clip space.
uniform mat3x2 view;

// What goes out is blended across the triangle, and sprite.frag gets the value at its own pixel. `uv` is the place in
// the texture, from 0 to 1 each way, and `slot` says which texture.
out vec2 uv;
out vec4 uvLimits;
out mediump vec4 tint;
out mediump float flash;
out mediump float slot;

// Four words of the records, as whole numbers.
uvec4 words(int texel) {
  return texelFetch(records, ivec2(texel % ROW, texel / ROW), 0);
}

// The same bits, read as fractions.
vec4 floats(int texel) {
  return uintBitsToFloat(words(texel));
}

void main() {
  // Vertices are numbered four to a sprite, and a record takes two texels. `place` is x, y, width and height. `look` is
  // angle, opacity, tint and flags.
  int record = (gl_VertexID >> 2) * 2;
  vec4 place = floats(record);
  uvec4 look = words(record + 1);
  // Shifting by four amounts at once unpacks 0xAARRGGBB into red, green, blue and alpha.
  vec4 color = vec4(look.zzzz >> uvec4(16, 8, 0, 24) & 255u) / 255.;

  // The region's entry in the table: the quad about its pivot, and where its picture starts and which ways it runs.
  int region = table + int(look.w & 4095u) * 3;
  vec4 box = floats(region);
  vec4 start = floats(region + 1);
  vec4 edges = floats(region + 2);

  vec2 position;
  if ((look.w & 1u << 20) == 0u) {
    // A whole turn is 2^32. Many GPUs only approximate cos(0), and an unturned sprite must land exactly.
    float angle = float(int(look.x)) * (6.28318531 / 4294967296.);
    vec2 turn = look.x == 0u ? vec2(1, 0) : vec2(cos(angle), sin(angle));
    // `mix` picks this corner of the box. Scale it, then lay it along the sprite's own turned x and y axes.
    vec2 offset = mix(box.xy, box.zw, corner) * place.zw;
    position = place.xy + turn * offset.x + vec2(-turn.y, turn.x) * offset.y;
    color.a = clamp(uintBitsToFloat(look.y), 0., 1.);
  } else {
    // A triangle is a quad whose two upper corners meet, unless it is joined to the next record.
    position = corner.y > .5 ? uintBitsToFloat(look.xy) : corner.x > .5 ? place.zw : place.xy;
    if ((look.w & 1u << 21) != 0u && corner == vec2(1)) position = floats(record + 2).zw;
  }
  // The answer: where the corner is, in clip space, which runs from −1 to 1 across the viewport and up it.
  gl_Position = vec4(view * vec3(position, 1), 0, 1);

  uv = start.xy + edges.xy * corner.x + edges.zw * corner.y;
  // The region, shrunk by half a texel all round. sprite.frag reads nothing outside that.
  vec2 halfDiagonal = (edges.xy + edges.zw) / 2.;
  vec2 reach = max(abs(halfDiagonal) - start.zw, 0.);
  uvLimits = (start.xy + halfDiagonal).xyxy + vec4(-reach, reach);

  // Textures hold premultiplied colour, so opacity scales all four channels. Flash trades colour for white.
  float white = float(look.w >> 12 & 255u) / 255.;
  // With an alpha of 0, a sprite takes nothing away from what is behind it, and so only adds its light.
  tint = vec4(color.rgb * (1. - white), float(~look.w >> 22 & 1u)) * color.a;
  flash = white * color.a;
  slot = float(look.w >> 24);
}
