import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { newCanvas } from '../../sprites/scene.js';
import { setUpFeature } from '../index.js';

export default async function setUp(work) {
  THREE.ColorManagement.enabled = false;
  const renderer = new THREE.WebGLRenderer({ canvas: newCanvas() });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  return { gl: renderer.getContext(), frame: await setUpFeature('three', { ...THREE, GLTFLoader, renderer }, work) };
}
