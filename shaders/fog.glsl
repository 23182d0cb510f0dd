// Fog as OpenGL ES 1.1 defines it. At depth z, a surface keeps this share of its colour, and the rest is the fog's:
//
//     FOG 1, linear    (end − z) / (end − start)
//     FOG 2, exp       e^(−density × z)
//     FOG 3, exp2      e^(−(density × z)²)

#define FOG_COLOR scene[2].rgb
#define END scene[3].x
#define DENSITY scene[3].x
#define PER_SPAN scene[3].y

// How far in front of the eye this pixel is, in world units. The rasteriser has already worked that out.
float depth() {
#if ORTHO
  // Its z runs evenly from the near plane to the far one.
  return mix(scene[3].z, scene[3].w, gl_FragCoord.z);
#else
  // Its w is what perspective shrinks things by, which is a constant of the lens over the depth.
  return scene[3].z / gl_FragCoord.w;
#endif
}

float clearness(float z) {
#if FOG == 1
  float share = (END - z) * PER_SPAN;
#elif FOG == 2
  float share = exp(-DENSITY * z);
#else
  float share = exp(-(DENSITY * z) * (DENSITY * z));
#endif
  return clamp(share, 0., 1.);
}
