// Draws a glyph from a multi-channel signed distance field, which stays sharp at any size.
//
// A texel holds its distance from the outline, with 0.5 on it, and distances blend smoothly where colours would blur.
// One distance rounds every corner. Three, each to other edges, do not: their median turns sharply where two edges meet.

// Texels between the values 0 and 1.
uniform float range;

vec4 shade(vec2 at) {
  vec3 field = picture(at).rgb;
  float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
  // The edge fades over one screen pixel. In tiny text that is more than the whole range, which would tint the box.
  vec2 texels = at * pictureSize;
  float texelsPerPixel = (length(dFdx(texels)) + length(dFdy(texels))) / 2.;
  return vec4(clamp((median - .5) * max(range / texelsPerPixel, 1.) + .5, 0., 1.));
}
