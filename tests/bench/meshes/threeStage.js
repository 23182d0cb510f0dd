// The part of the scene that both ways of using three.js share.

import * as THREE from 'three';
import {
  AMBIENT,
  DENSITY,
  DIFFUSE,
  EYE,
  FAR,
  FIELD_OF_VIEW,
  LAMP,
  lampPlaces,
  NEAR,
  newCanvas,
  newPicture,
  SKY,
  SUN,
} from './scene.js';

export function makeStage({ opacity = 1, lamps }) {
  THREE.ColorManagement.enabled = false;
  const renderer = new THREE.WebGLRenderer({ canvas: newCanvas() });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setClearColor(SKY);
  const camera = new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(FIELD_OF_VIEW), 800 / 600, NEAR, FAR);
  camera.position.set(...EYE);
  // Its lights are in physical units, in which π is full brightness.
  const sun = new THREE.DirectionalLight(DIFFUSE, Math.PI);
  sun.position.set(...SUN).negate();
  const scene = new THREE.Scene().add(sun, new THREE.AmbientLight(AMBIENT, Math.PI));
  for (const place of lampPlaces(lamps)) {
    const lamp = new THREE.PointLight(LAMP, Math.PI, 0, 0);
    lamp.position.set(...place);
    scene.add(lamp);
  }
  const plain = { generateMipmaps: false, minFilter: THREE.LinearFilter };
  const map = lamps ? Object.assign(new THREE.CanvasTexture(newPicture()), plain) : null;
  scene.fog = new THREE.FogExp2(SKY, DENSITY);
  return {
    gl: renderer.getContext(),
    scene,
    newMaterial: (color) =>
      new THREE.MeshPhongMaterial({
        color,
        map,
        specular: 0,
        opacity,
        transparent: opacity < 1,
        depthWrite: opacity === 1,
      }),
    render: () => renderer.render(scene, camera),
  };
}
