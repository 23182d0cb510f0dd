// One InstancedMesh whose array is filled by hand. It neither culls nor sorts, and its colours are sent only once.

import { BoxGeometry, Color, DynamicDrawUsage, InstancedMesh } from 'three';
import { makeScene } from './scene.js';
import { makeStage } from './threeStage.js';

export default function setUp(work) {
  const { things, seek, place } = makeScene(work);
  const { gl, scene, newMaterial, render } = makeStage(work);
  const cubes = new InstancedMesh(new BoxGeometry(), newMaterial(0xffffff), things.length);
  const matrices = cubes.instanceMatrix.setUsage(DynamicDrawUsage);
  for (const [i, { color }] of things.entries()) cubes.setColorAt(i, new Color(color));
  cubes.frustumCulled = false;
  scene.add(cubes);
  return {
    gl,
    frame(n) {
      seek(n);
      for (let i = 0; i < things.length; i++) place(things[i], matrices.array, i * 16);
      matrices.needsUpdate = true;
      render();
    },
  };
}
