// Colours one pixel of a mesh, in OpenGL ES 1.1's order: light, texture, fog, alpha test, blend. It follows
// lighting.glsl and fog.glsl, and is compiled for just what a group uses; MeshRenderer.ts sets the switches.

uniform sampler2D picture;
#define ALPHA_CUTOFF material[1].w

in vec3 position;
in vec3 normal;
in vec2 uv;
in mediump vec4 color;

out mediump vec4 pixel;

void main() {
  vec3 shade = color.rgb;
  float alpha = color.a;

#if LIT
  vec3 n = normalize(normal);
#if TWO_SIDED
  if (!gl_FrontFacing) n = -n;
#endif
#if LIGHTS > FIRST_POINT
  shade = light(shade, position, n);
#else
  // Directional light is the same everywhere, so no position need be interpolated.
  shade = light(shade, vec3(0), n);
#endif
#endif

#if TEXTURED
  vec4 texel = texture(picture, uv);
  shade *= texel.rgb;
#if !IGNORES_ALPHA
  // Its colour comes premultiplied.
  shade /= max(texel.a, .001);
  alpha *= texel.a;
#endif
#endif

#if FOG
  // A glow adds to what is behind it, which is fogged already. So it just fades.
  shade = mix(ADDITIVE == 1 ? vec3(0) : FOG_COLOR, shade, clearness(depth()));
#endif

#if CUT
  if (alpha < ALPHA_CUTOFF) discard;
#endif

#if BLENDED
  pixel = vec4(shade * alpha, alpha);
#else
  pixel = vec4(shade, 1);
#endif
}
