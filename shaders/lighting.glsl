// Lighting as OpenGL ES 1.1 defines it, but for each pixel and not each vertex:
//
//     colour = emissive + surface × sceneAmbient + the sum, over the lights, of
//              attenuation × spot × ( surface × ambient  +  surface × diffuse × n·l  +  gloss × specular × (n·h)^shininess )
//
// n is the normal, l the way to the light, and h is halfway between l and the way to the viewer, who counts as far off.
// Uniforms are plain arrays, since some phones lower the precision of a struct's members.

uniform vec4 scene[4];
#define SCENE_AMBIENT scene[0].rgb
#define TO_VIEWER scene[1].xyz

uniform vec4 material[2];
#define GLOSS material[0].rgb
#define SHININESS material[0].w
#define EMISSIVE material[1].rgb

// Directional lights come first, then those from FIRST_POINT on, then those from FIRST_SPOT on.
uniform vec4 lights[LIGHTS * 6 + 1];
#define AMBIENT lights[i * 6].rgb
#define DIFFUSE lights[i * 6 + 1].rgb
#define HIGHLIGHT lights[i * 6 + 2].rgb
#define BACKWARD lights[i * 6 + 3].xyz
#define COS_CUTOFF lights[i * 6 + 3].w
#define PLACE lights[i * 6 + 4].xyz
#define EXPONENT lights[i * 6 + 4].w
#define ATTENUATION lights[i * 6 + 5].xyz

// pow(0, 0) is undefined in GLSL, and 1 in these equations.
float power(float base, float exponent) {
  return pow(max(base, 1e-9), exponent);
}

// What light number i adds at a point.
vec3 shine(int i, vec3 surface, vec3 point, vec3 n) {
  vec3 l = BACKWARD;
  float strength = 1.;
  if (i >= FIRST_POINT) {
    float d = distance(PLACE, point);
    l = (PLACE - point) / d;
    strength /= dot(ATTENUATION, vec3(1, d, d * d));
  }
  if (i >= FIRST_SPOT) {
    float aim = dot(l, BACKWARD);
    strength *= aim < COS_CUTOFF ? 0. : power(aim, EXPONENT);
  }
  float facing = max(dot(n, l), 0.);
  vec3 sum = surface * (AMBIENT + DIFFUSE * facing);
#if SPECULAR
  if (facing > 0.) sum += GLOSS * HIGHLIGHT * power(dot(n, normalize(l + TO_VIEWER)), SHININESS);
#endif
  return strength * sum;
}

// A loop, written out. With i a constant, the compiler drops the tests above and the lights past LIGHTS.
#define ADD(i) if (i < LIGHTS) sum += shine(i, surface, point, n);

vec3 light(vec3 surface, vec3 point, vec3 n) {
  vec3 sum = EMISSIVE + surface * SCENE_AMBIENT;
  ADD(0) ADD(1) ADD(2) ADD(3) ADD(4) ADD(5) ADD(6) ADD(7) ADD(8) ADD(9) ADD(10) ADD(11) ADD(12) ADD(13) ADD(14) ADD(15)
  return min(sum, 1.);
}
