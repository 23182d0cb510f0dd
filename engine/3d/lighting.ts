// Lights and fog as a game describes them, and as the shaders want them. The equations, which are OpenGL ES 1.1's,
// are in shaders/lighting.glsl and shaders/fog.glsl. Whatever is the same for every pixel is worked out here, once.

import { writeColor } from '../math/colors.js';
import { normalize, type Point3 } from '../math/points3.js';
import type { Frustum } from './Frustum.js';

/** A source of light. Colours are 0xRRGGBB, and places and directions are [x, y, z] in the world. */
export interface Light {
  /** 'directional' is like the sun, 'point' like a bulb, and 'spot' like a torch. */
  type: 'directional' | 'point' | 'spot';
  /** The way it shines, of any length. For 'directional' and 'spot'. */
  direction?: ArrayLike<number>;
  /** Where it is. For 'point' and 'spot'. */
  position?: ArrayLike<number>;
  /** What it gives to surfaces that face it. White by default. */
  diffuse?: number;
  /** What it gives to highlights. White by default. */
  specular?: number;
  /** What it gives to all within its reach, whichever way they face. Black by default. */
  ambient?: number;
  /** [a, b, c]: at distance d it is divided by a + b·d + c·d². [1, 0, 0] by default. For 'point' and 'spot'. */
  attenuation?: ArrayLike<number>;
  /** The angle from a spot's axis to its edge, in radians, up to π/2. π/4 by default. */
  cutoff?: number;
  /** A spot dims away from its axis, by the angle's cosine to this power. 0 by default. */
  exponent?: number;
}

/** Air that hides things in a 0xRRGGBB colour. Distances are world units of depth, and density is per unit. */
export type Fog =
  | { mode: 'linear'; color: number; start: number; end: number }
  | { mode: 'exp' | 'exp2'; color: number; density: number };

/** The light and air that a batch is drawn in. */
export interface Lighting {
  /** Light from all round, 0xRRGGBB. By default 0x333333, or white if `lights` is left out. */
  ambient?: number;
  /** Up to 16. */
  lights?: readonly Light[];
  /** None by default. */
  fog?: Fog | null;
}

const MAX_LIGHTS = 16;
const LIGHT_TYPES = ['directional', 'point', 'spot'];
const FOG_MODES = ['linear', 'exp', 'exp2'];
const STEADY = [1, 0, 0];

/** A batch's Lighting as uniforms, and as the constants that its shaders are compiled for. */
export class LightingUniforms {
  /** The arrays `scene` and `lights`. lighting.glsl and fog.glsl name their parts. */
  readonly scene = new Float32Array(16);
  readonly lights = new Float32Array(MAX_LIGHTS * 24);
  /** Lights are listed by type. These are where the directional, the point and the spot lights end. */
  readonly ends = [0, 0, 0];
  /** 0 for none, then as in FOG_MODES. */
  fogMode = 0;
  readonly #direction: Point3 = [0, 0, 0];

  /** Copies `lighting`, as seen from `frustum`. */
  read(lighting: Lighting | undefined, frustum: Frustum): void {
    const { scene } = this;
    const lights = lighting?.lights;
    const total = lights?.length ?? 0;
    if (total > MAX_LIGHTS) throw new Error(`beginBatch: ${total} lights. Give the nearest ${MAX_LIGHTS} at most.`);
    let count = 0;
    for (let type = 0; type < 3; type++) {
      for (let i = 0; lights && i < total; i++) {
        if (lights[i].type === LIGHT_TYPES[type]) this.#readLight(lights[i], count++ * 24, frustum);
      }
      this.ends[type] = count;
    }
    if (count < total) throw new Error('beginBatch: bad light type. Use directional, point or spot.');
    writeColor(scene, 0, lighting?.ambient ?? (lights ? 0x333333 : 0xffffff));
    for (let i = 0; i < 3; i++) scene[4 + i] = -frustum.forward[i];
    this.#readFog(lighting?.fog, frustum);
  }

  #readLight(light: Light, at: number, { eye }: Frustum): void {
    const { lights } = this;
    const { type, position, direction, attenuation = STEADY } = light;
    const way = this.#direction;
    for (let i = 0; i < 3; i++) way[i] = direction ? -direction[i] : 0;
    if (!normalize(way) && type !== 'point') throw new Error(`beginBatch: a ${type} light needs a direction.`);
    if (!position && type !== 'directional') throw new Error(`beginBatch: a ${type} light needs a position.`);
    writeColor(lights, at, light.ambient ?? 0);
    writeColor(lights, at + 4, light.diffuse ?? 0xffffff);
    writeColor(lights, at + 8, light.specular ?? 0xffffff);
    for (let i = 0; i < 3; i++) {
      lights[at + 12 + i] = way[i];
      lights[at + 16 + i] = position ? position[i] - eye[i] : 0;
      lights[at + 20 + i] = attenuation[i];
    }
    const cutoff = light.cutoff ?? Math.PI / 4;
    if (!(cutoff >= 0 && cutoff <= Math.PI / 2)) {
      throw new Error(`beginBatch: a spot's cutoff is ${cutoff}. Give radians, from 0 to π/2.`);
    }
    lights[at + 15] = Math.cos(cutoff);
    lights[at + 19] = light.exponent ?? 0;
  }

  #readFog(fog: Lighting['fog'], { slope, near, far }: Frustum): void {
    const { scene } = this;
    this.fogMode = fog ? FOG_MODES.indexOf(fog.mode) + 1 : 0;
    if (!fog) return;
    writeColor(scene, 8, fog.color);
    if (fog.mode === 'linear') {
      scene[12] = fog.end;
      // Fog that starts where it ends is a wall.
      scene[13] = fog.end === fog.start ? 1e9 : 1 / (fog.end - fog.start);
    } else {
      scene[12] = scene[13] = fog.density;
    }
    // What fog.glsl needs to find a pixel's depth.
    if (slope) scene[14] = 1 / slope;
    else scene[14] = near;
    scene[15] = far;
    if (!this.fogMode || Number.isNaN(scene[13])) {
      throw new Error('beginBatch: bad fog. Use linear with a start and an end, or exp or exp2 with a density.');
    }
  }
}
