// Places one vertex of a mesh. Each mesh's matrix and colours are a record in a texture; MeshQueue.ts has the layout.

layout(location = 0) in vec3 vertex;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexColor;

uniform highp usampler2D records;
// This call's first record, the copies of the mesh in an instance, and the vertices in a copy.
uniform ivec3 run;
// From the world, measured from the eye, to clip space.
uniform mat4 view;
uniform float lift;

out vec3 position;
out vec3 normal;
out vec2 uv;
out mediump vec4 color;

#if LONE
// One large mesh has its record in a uniform, which is quicker to read.
uniform uvec4 lone[4];
#define WORDS(i) lone[i]
#else
#define WORDS(i) texelFetch(records, at + ivec2(i, 0), 0)
#endif

vec3 rgb(uint word) {
  return vec3(uvec3(word) >> uvec3(16, 8, 0) & 255u) * (1. / 255.);
}

void main() {
  int copy = int((float(gl_VertexID) + .5) / float(run.z));
  uint texel = uint(run.x + gl_InstanceID * run.y + copy) * 4u;
  ivec2 at = ivec2(texel % uint(ROW), texel / uint(ROW));
  vec4 x = uintBitsToFloat(WORDS(0));
  vec4 y = uintBitsToFloat(WORDS(1));
  vec4 z = uintBitsToFloat(WORDS(2));
  uvec4 look = WORDS(3);

  vec3 point = vec4(vertex, 1) * mat3x4(x, y, z);
  gl_Position = view * vec4(point, 1);
#if LIGHTS > FIRST_POINT
  position = point;
#endif
#if LINES
  // A line drawn along a surface would otherwise be half sunk in it.
  gl_Position.z -= lift;
#endif

#if LIT
  // Stretch a ball into a pancake and its normals must lean the other way: they go by the inverse transpose of the
  // matrix. That is these cross products over the determinant, of which only the sign matters.
  mat3 cofactors = mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
  // The speck keeps a normal of no length from becoming NaN.
  normal = normalize(vertexNormal * cofactors + 1e-18) * (dot(x.xyz, cofactors[0]) < 0. ? -1. : 1.);
#endif

#if TEXTURED
  uv = vertexUv;
#endif
  color = vec4(rgb(look.x) * rgb(look.y), clamp(uintBitsToFloat(look.z), 0., 1.));
#if COLORED
  color *= vertexColor;
#endif
}
