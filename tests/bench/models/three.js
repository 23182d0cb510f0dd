import * as THREE from 'three';
import { ColladaLoader } from 'three/addons/loaders/ColladaLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { contender } from './firstFrame.js';

export default function start({ path, format }) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(800, 600);
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  const camera = new THREE.PerspectiveCamera(30, 800 / 600, 1, 10);
  camera.position.z = 5;
  const light = new THREE.DirectionalLight(0xffffff, Math.PI);
  light.position.set(1, 1, 1);
  const scene = new THREE.Scene();
  // The same picture as ours, by a shader that is cheaper than the one that any of its loaders would choose.
  scene.overrideMaterial = new THREE.MeshLambertMaterial();
  const loader = new { obj: OBJLoader, dae: ColladaLoader, glb: GLTFLoader }[format]();
  return contender(renderer.getContext(), path, async (url) => {
    const loaded = await loader.loadAsync(url);
    scene.clear().add(light, loaded.scene ?? loaded);
    return () => renderer.render(scene, camera);
  });
}
