// What each kind of prop is drawn with: a loaded model, its shadows by day, and its glows by night.

import {
  type AssetOwner,
  type GLGraphics,
  loadModel,
  loadTexture,
  type Material,
  type MeshPart,
  type MeshParts,
  type Model,
} from 'glgame';
import { Decals } from './Decals.js';
import { QUARTER, TREES } from './Town.js';

const HOUSE_FILES = ['shop.dae', 'cottage.obj', 'townhouse.gltf', 'tower.glb'];
const WARMTH = 0x583418;

/** The look of one kind of prop. */
export interface Piece {
  model: Model;
  /** The material that a house is painted by. */
  wall: Material | null;
  shadows: MeshParts;
  glows: MeshParts;
  /** It is left out while the camera is within so many metres, where it would hide all else. */
  clearance: number;
}

/** What a town is drawn with. */
export interface TownArt {
  graphics: GLGraphics;
  /** By the kind of prop. */
  pieces: Map<string, Piece>;
  decals: Decals;
}

/** Loads the houses and the scenery. */
export async function loadTownArt(owner: AssetOwner): Promise<TownArt> {
  const [spot, scenery, ...houses] = await Promise.all([
    loadTexture(owner, 'assets/glow.png'),
    loadModel(owner, 'assets/scenery.glb'),
    ...HOUSE_FILES.map((file) => loadModel(owner, `assets/${file}`)),
  ]);
  const decals = new Decals(spot);
  const pieces = new Map<string, Piece>();
  for (const [i, model] of houses.entries()) {
    pieces.set(HOUSE_FILES[i].split('.')[0], {
      model,
      wall: model.getMaterial('wall'),
      shadows: { parts: [decals.shadow(8.6, Math.min(model.bounds.max[1] * 0.8, 11))] },
      glows: { parts: [decals.pool(0, 26, WARMTH)] },
      clearance: 0,
    });
  }

  // The lanterns hang on a string that sags.
  const lanterns = Array.from({ length: 9 }, (_, i) => (i - 4) * 1.3);
  const glows: Record<string, MeshPart[] | undefined> = {
    streetLamp: [
      decals.pool(3, 17, 0x54401e),
      ...[0, QUARTER].map((angle) => decals.halo(0, 5.85, 2, 2.4, 0x907040, angle)),
    ],
    lanterns: [
      decals.pool(0, 14, WARMTH),
      ...lanterns.map((x) => decals.halo(x, 5.25 + (x * x) / 60, 0, 1.7, 0x704020)),
    ],
    finish: [decals.pool(0, 14, WARMTH)],
  };
  for (const { name } of scenery.nodes) {
    // Each piece of scenery is a copy of the one model, with all its other nodes hidden.
    const model = scenery.copy();
    for (const node of model.nodes) node.visible = node.name === name;
    const isTree = TREES.includes(name);
    pieces.set(name, {
      model,
      wall: null,
      shadows: { parts: isTree ? [decals.blot(3, 7.5, 7.5, 0.6)] : [] },
      glows: { parts: glows[name] ?? [] },
      clearance: isTree ? 3 : name === 'bend' ? 7 : 0,
    });
  }
  return { graphics: spot.graphics, pieces, decals };
}
