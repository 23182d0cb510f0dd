// Copies of one glTF model, a chain of ten triangles, each at its own moment of an animation that bends every joint.

const JOINTS = 10;

function chainFile() {
  const turns = [0, 0.3, -0.3, 0].flatMap((angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)]);
  const numbers = Float32Array.of(0, 0, 0, 0.2, 0, 0, 0, 0.2, 0, 0, 0.5, 1.5, 2, ...turns);
  const floats = { bufferView: 0, componentType: 5126 };
  const joints = Array.from({ length: JOINTS }, (_, i) => i);
  const gltf = {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_materials_unlit'],
    buffers: [
      { byteLength: 116, uri: `data:application/octet-stream;base64,${new Uint8Array(numbers.buffer).toBase64()}` },
    ],
    bufferViews: [{ buffer: 0, byteLength: 116 }],
    accessors: [
      { ...floats, type: 'VEC3', count: 3, min: [0, 0, 0], max: [0.2, 0.2, 0] },
      { ...floats, type: 'SCALAR', count: 4, byteOffset: 36, min: [0], max: [2] },
      { ...floats, type: 'VEC4', count: 4, byteOffset: 52 },
    ],
    materials: [{ extensions: { KHR_materials_unlit: {} } }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    nodes: joints.map((i) => ({
      name: `joint${i}`,
      mesh: 0,
      translation: [0, 0.2, 0],
      children: i + 1 < JOINTS ? [i + 1] : undefined,
    })),
    scenes: [{ nodes: [0] }],
    animations: [
      {
        name: 'sway',
        samplers: [{ input: 1, output: 2 }],
        channels: joints.map((node) => ({ sampler: 0, target: { node, path: 'rotation' } })),
      },
    ],
  };
  return URL.createObjectURL(new Blob([JSON.stringify(gltf)]));
}

export default {
  'animated models of ten nodes': {
    counts: [20, 200],
    scene: (count) => ({
      count,
      file: chainFile(),
      x: (i) => (i % 20) - 10,
      y: (i) => Math.floor(i / 20) * 1.5 - 8,
      time: (i, frame) => (i * 0.13 + frame / 60) % 2,
    }),
    async glgame({ Camera3D, Matrix4, MeshBatcher, loadModel, graphics }, { count, file, x, y, time }) {
      const model = await loadModel(graphics, file);
      const [camera, batcher, matrix] = [new Camera3D(graphics, 1, 1, 50), new MeshBatcher(graphics), new Matrix4()];
      camera.position = [0, 0, 20];
      return (frame) => {
        camera.setViewportAndMatrices();
        batcher.beginBatch();
        for (let i = 0; i < count; i++) {
          model.animate('sway', time(i, frame));
          batcher.drawModel(model, matrix.identity().translate(x(i), y(i), 0));
        }
        batcher.endBatch();
      };
    },
    async three({ AnimationMixer, GLTFLoader, PerspectiveCamera, Scene, renderer }, { count, file, x, y, time }) {
      const { scene: model, animations } = await new GLTFLoader().loadAsync(file);
      const [root, camera] = [new Scene(), new PerspectiveCamera(180 / Math.PI, 4 / 3, 1, 50)];
      camera.position.z = 20;
      const mixers = Array.from({ length: count }, (_, i) => {
        const copy = model.clone();
        root.add(copy);
        copy.position.set(x(i), y(i), 0);
        return new AnimationMixer(copy).clipAction(animations[0]).play().getMixer();
      });
      return (frame) => {
        for (let i = 0; i < count; i++) mixers[i].setTime(time(i, frame));
        renderer.render(root, camera);
      };
    },
  },
};
