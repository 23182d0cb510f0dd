import { Camera3D, createBox, GLGraphics, Matrix4, Mesh, MeshBatcher, Texture } from 'glgame';
import {
  AMBIENT,
  DENSITY,
  DIFFUSE,
  EYE,
  FAR,
  FIELD_OF_VIEW,
  LAMP,
  lampPlaces,
  makeScene,
  NEAR,
  newCanvas,
  newPicture,
  SKY,
  SUN,
} from './scene.js';

export default function setUp(work) {
  const { things, seek, place } = makeScene(work);
  const graphics = new GLGraphics(newCanvas());
  const camera = new Camera3D(graphics, FIELD_OF_VIEW, NEAR, FAR);
  camera.position = [...EYE];
  const batcher = new MeshBatcher(graphics);
  const box = createBox(graphics);
  const meshes = things.map(({ arrays }) => (arrays ? new Mesh(graphics, arrays) : box));
  const material = { opacity: work.opacity ?? 1, texture: work.lamps ? new Texture(graphics, newPicture()) : null };
  const matrix = new Matrix4();
  const lighting = {
    ambient: AMBIENT,
    lights: [
      { type: 'directional', direction: SUN, diffuse: DIFFUSE },
      ...lampPlaces(work.lamps).map((position) => ({ type: 'point', position, diffuse: LAMP })),
    ],
    fog: { mode: 'exp2', color: SKY, density: DENSITY },
  };
  return {
    gl: graphics.gl,
    frame(n) {
      seek(n);
      graphics.clear(SKY);
      camera.setViewportAndMatrices();
      batcher.beginBatch(lighting);
      for (let i = 0; i < things.length; i++) {
        place(things[i], matrix, 0);
        batcher.drawMesh(meshes[i], material, matrix, things[i].color);
      }
      batcher.endBatch();
    },
  };
}
