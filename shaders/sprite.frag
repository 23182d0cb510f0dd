// Colours one pixel of a sprite. This runs more often than any other code in a game, so it is compiled for what the
// batch uses: TEXTURES is how many textures are bound, and PLAIN is 1 if no sprite flashes or is part of a sheet.

// A sampler is a texture, as a shader sees it.
uniform sampler2D textures[TEXTURES];

// From sprite.vert, blended between the corners to suit this pixel.
in vec2 uv;
in vec4 uvLimits;
in mediump vec4 tint;
in mediump float flash;
in mediump float slot;

// The answer: red, green, blue and alpha, from 0 to 1. The GPU then blends it with what is on the screen.
out mediump vec4 pixel;

// An array of samplers takes constant indices only, so each is tried in turn. The compiler drops those past TEXTURES.
#define TRY(n) if (n + 1 < TEXTURES && slot < float(n) + .5) return texture(textures[n % TEXTURES], at);

// The colour at a place in this sprite's texture.
mediump vec4 texel(vec2 at) {
  TRY(0) TRY(1) TRY(2) TRY(3) TRY(4) TRY(5) TRY(6) TRY(7) TRY(8) TRY(9) TRY(10) TRY(11) TRY(12) TRY(13) TRY(14)
  return texture(textures[TEXTURES - 1], at);
}

void main() {
#if PLAIN
  // A white tint is all ones, and so changes nothing.
  pixel = texel(uv) * tint;
#else
  // Staying half a texel inside the region keeps a linear filter from reading the next picture on the sheet.
  mediump vec4 color = texel(clamp(uv, uvLimits.xy, uvLimits.zw));
  pixel = color * tint;
  pixel.rgb += color.a * flash;
#endif
}
