// The sky, the sun or the moon, and the fog.
//
// The three kinds of fog are set to hide things at about the same distance, so what differs is the way there:
//
//     clear ┤▔▔▔╲   linear      ┤╲    exp        ┤▔▔╲   exp2
//           └────╲──            └─╲▁▁▁▁          └───╲▁▁

import {
  type Camera3D,
  clamp,
  createSphere,
  type Light,
  type Lighting,
  lerp,
  type Material,
  Matrix4,
  Mesh,
  type MeshBatcher,
  type Texture,
} from 'glgame';
import { SUN } from './Decals.js';
import type { Options } from './options.js';

/** How far the camera sees with no fog, in metres. */
export const HORIZON = 330;
const DAY = { air: 0xd6ebf2, ambient: 0xa8acbc, light: 0x84785c };
const NIGHT = { air: 0x171d3a, ambient: 0x2a3254, light: 0x1e2844 };
/** In the sky's radii. */
const MOON = [0.84, 0.21, -0.39];

/** The time of day and the air. */
export class Weather {
  /** What to clear the surface to. */
  air = DAY.air;
  /** What to draw the world with. */
  lighting: Lighting = {};
  readonly #camera: Camera3D;
  readonly #skies: readonly Texture[];
  readonly #drum: Mesh;
  readonly #ball: Mesh;
  readonly #sky: Material = { unlit: true, blend: 'normal' };
  readonly #moon: Material = { unlit: true, color: 0xfff6d8 };
  readonly #matrix = new Matrix4();

  /** `skies` are the pictures for day and night. */
  constructor(camera: Camera3D, skies: readonly Texture[]) {
    this.#camera = camera;
    this.#skies = skies;
    this.#ball = createSphere(skies[0].graphics, 20);
    // An open drum of radius 1, seen from inside, with the picture twice round it.
    const sides = Array.from({ length: 33 }, (_, i) => [Math.sin((i * Math.PI) / 16), Math.cos((i * Math.PI) / 16)]);
    this.#drum = new Mesh(skies[0].graphics, {
      positions: sides.flatMap(([x, z]) => [x, -0.02, z, x, 0.8, z]),
      uvs: sides.flatMap((_, i) => [i / 16, 0.998, i / 16, 0.002]),
      indices: sides.slice(1).flatMap((_, i) => [0, 1, 2, 2, 1, 3].map((corner) => 2 * i + corner)),
    });
  }

  /** Takes up the player's choices. The `headlights` shine only at night. */
  set({ night, fog: mode, thickness }: Options, headlights: Light): void {
    const { air: color, ambient, light } = night ? NIGHT : DAY;
    const reach = mode === 'off' ? HORIZON : lerp(HORIZON, 45, Math.sqrt(thickness));
    const fogs = {
      off: null,
      linear: { mode: 'linear', color, start: reach / 5, end: reach },
      exp: { mode: 'exp', color, density: 3 / reach },
      exp2: { mode: 'exp2', color, density: 2 / reach },
    } as const;
    const sun: Light = { type: 'directional', direction: SUN, diffuse: light, specular: light };
    this.air = color;
    this.lighting = { ambient, lights: night ? [sun, headlights] : [sun], fog: fogs[mode] };
    // What the fog has hidden need not be drawn.
    this.#camera.far = Math.min(reach * (mode === 'linear' ? 1 : 1.5), HORIZON);
    this.#sky.texture = this.#skies[+night];
    this.#sky.opacity = mode === 'off' ? 1 : clamp((0.7 - thickness) * 2, 0, 1);
    this.#moon.opacity = night ? this.#sky.opacity * 0.99 : 0;
  }

  /** Draws the sky round the camera, in a batch of its own. Being blended, it leaves no depth to hide the town. */
  drawSky(batcher: MeshBatcher): void {
    const { position } = this.#camera;
    const matrix = this.#matrix
      .identity()
      .translate(position[0], position[1], position[2])
      .scale(this.#camera.far * 0.7);
    batcher.beginBatch();
    batcher.drawMesh(this.#drum, this.#sky, matrix);
    batcher.flush();
    if (this.#moon.opacity)
      batcher.drawMesh(this.#ball, this.#moon, matrix.translate(MOON[0], MOON[1], MOON[2]).scale(0.045));
    batcher.endBatch();
  }
}
