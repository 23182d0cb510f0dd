// Vertex pulling. Script sends one small record a sprite, in a texture, and this shader runs four times on it: once a
// corner. So the four corners are worked out here, in parallel, and never in script. spriteRecords.ts has the layout.

// Which corner this is: (0, 0) is the lower left and (1, 1) the upper right.
layout(location = 0) in vec2 corner;

uniform highp usampler2D records;
// Where the table of regions starts, in texels.
uniform int table;
// From the world, measured from the camera's origin, to clip space.
uniform mat3x2 view;

out vec2 uv;
out vec4 uvLimits;
out mediump vec4 tint;
out mediump float flash;
out mediump float slot;

uvec4 words(int texel) {
  return texelFetch(records, ivec2(texel % ROW, texel / ROW), 0);
}

vec4 floats(int texel) {
  return uintBitsToFloat(words(texel));
}

void main() {
  int record = (gl_VertexID >> 2) * 2;
  vec4 place = floats(record);
  uvec4 look = words(record + 1);
  vec4 color = vec4(look.zzzz >> uvec4(16, 8, 0, 24) & 255u) / 255.;

  int region = table + int(look.w & 4095u) * 3;
  vec4 box = floats(region);
  vec4 start = floats(region + 1);
  vec4 edges = floats(region + 2);

  vec2 position;
  if ((look.w & 1u << 20) == 0u) {
    // A whole turn is 2^32. Many GPUs only approximate cos(0), and an unturned sprite must land exactly.
    float angle = float(int(look.x)) * (6.28318531 / 4294967296.);
    vec2 turn = look.x == 0u ? vec2(1, 0) : vec2(cos(angle), sin(angle));
    vec2 offset = mix(box.xy, box.zw, corner) * place.zw;
    position = place.xy + turn * offset.x + vec2(-turn.y, turn.x) * offset.y;
    color.a = clamp(uintBitsToFloat(look.y), 0., 1.);
  } else {
    // A triangle is a quad whose two upper corners meet.
    position = corner.y > .5 ? uintBitsToFloat(look.xy) : corner.x > .5 ? place.zw : place.xy;
  }
  gl_Position = vec4(view * vec3(position, 1), 0, 1);

  uv = start.xy + edges.xy * corner.x + edges.zw * corner.y;
  vec2 halfDiagonal = (edges.xy + edges.zw) / 2.;
  vec2 reach = max(abs(halfDiagonal) - start.zw, 0.);
  uvLimits = (start.xy + halfDiagonal).xyxy + vec4(-reach, reach);

  // Textures hold premultiplied colour, so opacity scales all four channels. Flash trades colour for white.
  float white = float(look.w >> 12 & 255u) / 255.;
  tint = vec4(color.rgb * (1. - white), 1) * color.a;
  flash = white * color.a;
  slot = float(look.w >> 24);
}
