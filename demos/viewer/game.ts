// The viewer, without its page: it opens a file by path, and shows it under a camera that the user moves.

import { GLGame, loadAtlas, loadFont, loadModel, loadTileMap, Screen } from 'glgame';
import { AtlasExhibit } from './AtlasExhibit.js';
import { BACKDROP, Easel, type Exhibit } from './Exhibit.js';
import { FontExhibit } from './FontExhibit.js';
import { Gestures, type Rig } from './Gestures.js';
import { MapExhibit } from './MapExhibit.js';
import { ModelExhibit } from './ModelExhibit.js';
import { PanZoom } from './PanZoom.js';

/** A file that can be shown. */
export interface Entry {
  readonly name: string;
  readonly kind: 'map' | 'atlas' | 'font' | 'model';
  /** Only a web font may have more than one. */
  readonly paths: readonly string[];
}

/** What there is to see before anything is dropped. */
export const SAMPLES: readonly Entry[] = [
  { name: 'Sample map: island.tmx', kind: 'map', paths: ['assets/island.tmx'] },
  { name: 'Sample atlas: beach.json', kind: 'atlas', paths: ['assets/beach.json'] },
  { name: 'Sample font: Be Vietnam Pro', kind: 'font', paths: ['assets/latin.woff2', 'assets/vietnamese.woff2'] },
  { name: 'Sample model: windmill.gltf', kind: 'model', paths: ['assets/windmill.gltf'] },
];

/** Shows one exhibit at a time. */
export class Viewer extends GLGame {
  readonly panZoom = new PanZoom(this.getGraphics());
  exhibit: Exhibit | null = null;
  #requests = 0;

  /** The camera that the user is moving. */
  get rig(): Rig {
    return this.exhibit?.orbit ?? this.panZoom;
  }

  getStartScreen(): Screen {
    return new ViewerScreen(this);
  }

  /**
   * Loads `entry` and shows it. It resolves to false if another was asked for meanwhile. If it cannot be loaded, it
   * rejects and the viewer goes on, empty: a bad file must not end the game, as a failed `setScreen` would.
   */
  async open(entry: Entry): Promise<boolean> {
    const request = ++this.#requests;
    const outcome = await this.#load(entry).catch((error: Error) => error);
    const exhibit = outcome instanceof Error ? null : outcome;
    if (request !== this.#requests) {
      exhibit?.dispose();
      return false;
    }
    this.exhibit?.dispose();
    this.exhibit = exhibit;
    if (!exhibit) throw outcome;
    if (exhibit.bounds) this.panZoom.bounds = exhibit.bounds;
    this.rig.fit();
    return true;
  }

  async #load({ kind, paths }: Entry): Promise<Exhibit> {
    if (kind === 'map') return new MapExhibit(await loadTileMap(this, paths[0], { filter: 'nearest' }));
    if (kind === 'atlas') return new AtlasExhibit(await loadAtlas(this, paths[0]));
    if (kind === 'model') return new ModelExhibit(this.getGraphics(), await loadModel(this, paths[0]));
    return new FontExhibit(await loadFont(this, paths));
  }
}

class ViewerScreen extends Screen<Viewer> {
  readonly #easel = new Easel(this.game.getGraphics(), this.game.panZoom.camera);
  readonly #gestures = new Gestures();
  #time = 0;

  update(deltaTime: number): void {
    this.#time += deltaTime;
    this.game.panZoom.update();
    this.#gestures.update(this.game.getInput(), deltaTime, this.game.rig);
    this.game.exhibit?.orbit?.update();
  }

  present(): void {
    // The camera is not interpolated, so that the picture keeps up with a finger.
    this.#easel.camera.setViewportAndMatrices();
    if (this.game.exhibit) this.game.exhibit.draw(this.#easel, this.#time);
    else this.#easel.clear(BACKDROP);
  }

  override dispose(): void {
    this.game.exhibit?.dispose();
    this.#easel.font.dispose();
  }
}
