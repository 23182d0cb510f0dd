// A flight down an avenue of pillars. Only the rows in front of the camera are drawn, so it never ends.

import {
  Camera3D,
  createBox,
  createSphere,
  type Fog,
  type Light,
  Matrix4,
  type Mesh,
  MeshBatcher,
  Screen,
} from 'glgame';
import { isBroken, play } from './lesson.js';

const SKY = 0xa9c4e8;
const FAR = 30;
const SPACING = 3;
const FOG: Fog = { mode: 'linear', color: SKY, start: 4, end: FAR };
const SUN: Light = { type: 'directional', direction: [-1.2, -2, -2.2], diffuse: 0xc8c0b0 };
const MATERIAL = { specular: 0x505050, shininess: 40 };

class Avenue extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera3D(this.graphics, Math.PI / 3, 0.5, FAR);
  batcher = new MeshBatcher(this.graphics);
  box = createBox(this.graphics);
  ball = createSphere(this.graphics, 20);
  matrix = new Matrix4();
  lit = { ambient: 0x687080, lights: [SUN] };
  flat = { ambient: 0xffffff, lights: [] };
  z = 0;

  update(deltaTime: number) {
    // The camera looks along −z.
    this.z -= 2 * deltaTime;
    this.camera.position = [0.6, 2, this.z];
    this.camera.target = [0, 1.4, this.z - 10];
    // #region solution
    this.lit.lights[1] = { type: 'point', position: [0, 1, this.z - 6], diffuse: 0xff7010, attenuation: [1, 0, 0.1] };
    // #endregion
  }

  present(_deltaTime: number, alpha: number) {
    const { batcher, matrix } = this;
    const lighting = { ...(isBroken('noLight') ? this.flat : this.lit), fog: isBroken('noFog') ? undefined : FOG };
    const noDepth = isBroken('noDepth');
    const draw = (mesh: Mesh, place: Matrix4, color: number) => {
      if (noDepth) {
        // The wrong way: before each shape, forget how far away the others were.
        batcher.endBatch();
        batcher.beginBatch({ ...lighting, clearDepth: true });
      }
      batcher.drawMesh(mesh, MATERIAL, place, color);
    };

    this.graphics.clear(SKY);
    this.camera.setViewportAndMatrices(alpha);
    batcher.beginBatch(lighting);
    draw(this.box, matrix.identity().translate(0, -0.5, this.z).scale(100, 1, 100), 0x8f9a78);
    for (let z = Math.ceil(this.z / SPACING) * SPACING; z > this.z - FAR - SPACING; z -= SPACING) {
      for (const x of [-2.5, 2.5]) {
        draw(this.box, matrix.identity().translate(x, 1.3, z).scale(1.2, 2.6, 1.2), z % 2 ? 0xf0dcc0 : 0xc08868);
        draw(this.ball, matrix.identity().translate(x, 3.3, z).scale(1.4), z % 2 ? 0xff5a5a : 0xffd84a);
      }
    }
    batcher.endBatch();
  }
}

await play(Avenue);
