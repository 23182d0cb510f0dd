// Follows sprite.frag, and comes before a game's own file, which defines `shade`. Tint, opacity and flash are applied
// to what that returns, just as they would be to the picture's own colour.

in vec2 spot;
in vec2 sheetCorner;
in vec4 sheetEdges;
// The picture's width and height, in its own pixels.
in vec2 pictureSize;

// The picture's colour, premultiplied. Past its edges is the edge itself, and never its neighbour on the sheet.
vec4 picture(vec2 at) {
  return texel(clamp(sheetCorner + sheetEdges.xy * at.x + sheetEdges.zw * at.y, uvLimits.xy, uvLimits.zw));
}

vec4 shade(vec2 at);

void main() {
  vec4 color = shade(spot);
  pixel = color * tint;
  pixel.rgb += color.a * flash;
}
