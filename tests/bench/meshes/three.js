// A Mesh for each thing. Geometry and materials are shared, and matrices are written directly, which is its quickest way.

import { BoxGeometry, BufferGeometry, Float32BufferAttribute, Mesh } from 'three';
import { makeScene } from './scene.js';
import { makeStage } from './threeStage.js';

function toGeometry({ positions, normals, indices }) {
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setIndex(indices);
}

export default function setUp(work) {
  const { things, seek, place } = makeScene(work);
  const { gl, scene, newMaterial, render } = makeStage(work);
  const box = new BoxGeometry();
  const materials = {};
  const meshes = things.map(({ arrays, color }) => {
    materials[color] ??= newMaterial(color);
    const mesh = new Mesh(arrays ? toGeometry(arrays) : box, materials[color]);
    mesh.matrixAutoUpdate = mesh.matrixWorldAutoUpdate = false;
    scene.add(mesh);
    return mesh;
  });
  return {
    gl,
    frame(n) {
      seek(n);
      for (let i = 0; i < things.length; i++) place(things[i], meshes[i].matrixWorld.elements, 0);
      render();
    },
  };
}
