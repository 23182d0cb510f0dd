// Lantern Castle: a fox runs and jumps to a castle, over three levels that were made as Tiled maps.
//
//     TitleScreen ─► PlayScreen ─► World (the rules: Hero, things)
//                      │   └─────► Stage (the picture and sound: Effects)
//                      └─► pause and result menus

import {
  Actions,
  fadeToScreen,
  type GameOptions,
  GLGame,
  loadMusic,
  loadSound,
  loadTexture,
  loadTileMap,
  type Music,
  type Screen,
  type Sound,
  splitSheet,
  TextureRegion,
  type View,
} from 'glgame';
import { TitleScreen } from './menus.js';
import { PlayScreen } from './PlayScreen.js';
import { LEVEL_COUNT, Progress } from './Progress.js';
import { restoreWorld, type Snapshot, snapshotOf } from './snapshot.js';
import { Frame } from './things.js';
import { HAPPENINGS, type Happening, World } from './World.js';
import { WORDS, type Words } from './words.js';

/** What every screen uses. It lasts as long as the game. */
interface Assets {
  /** The cells of sprites.png, placed by their centres, and the same placed by their feet. */
  cells: TextureRegion[];
  standing: TextureRegion[];
  gradient: TextureRegion;
  castle: TextureRegion;
  coin: TextureRegion;
  sounds: Record<Happening | 'click', Sound>;
  music: Record<'day' | 'night', Music>;
}

/** The game. */
export class Castle extends GLGame {
  readonly progress = new Progress(this.getFileIO());
  readonly actions = new Actions(this.getInput(), {
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadLeftStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'PadLeftStickRight'],
    drop: ['ArrowDown', 'KeyS', 'PadDown', 'PadLeftStickDown'],
    jump: ['Space', 'ArrowUp', 'KeyW', 'KeyZ', 'PadA'],
  });
  assets!: Assets;
  /** The level that was loaded last. */
  world: World | null = null;
  /** The number of that level, or null if it only stands behind the title. */
  #level: number | null = null;

  constructor(view: View, options: GameOptions = {}) {
    super(view, { id: 'castle', version: '1', ...options });
  }

  /** The words of the player's language. */
  get words(): Words {
    return WORDS[this.progress.language];
  }

  async getStartScreen(): Promise<Screen> {
    this.applyVolumes();
    const [assets, world] = await Promise.all([loadAssets(this), this.#loadBackdrop()]);
    this.assets = assets;
    return new TitleScreen(this, world);
  }

  override getStateHash(): string {
    return `${this.world?.hero.position.x} ${this.world?.hero.position.y} ${this.world?.coins}`;
  }

  /** For hot reload. At the title there is none, and the input is replayed. */
  override takeSnapshot(): Snapshot | null {
    return this.world && this.#level !== null ? snapshotOf(this.#level, this.world) : null;
  }

  override restoreSnapshot(snapshot: Snapshot): void {
    const { level } = snapshot;
    this.setScreen(this.#loadWorld(level).then((world) => new PlayScreen(this, level, restoreWorld(world, snapshot))));
  }

  /** Fades to a level, counted from 0. */
  startLevel(level: number): void {
    fadeToScreen(this, async () => new PlayScreen(this, level, await this.#loadWorld(level)));
  }

  /** Fades to the title. */
  showTitle(): void {
    fadeToScreen(this, async () => new TitleScreen(this, await this.#loadBackdrop()));
  }

  /** Fades from whatever is playing to one piece of music. */
  playMusic(name: keyof Assets['music']): void {
    for (const [each, music] of Object.entries(this.assets.music)) {
      if (each === name) music.play(1);
      else music.stop(1);
    }
  }

  /** Gives the mixer the volumes in `progress`. Squared, since that is nearer to how loudness is heard. */
  applyVolumes(): void {
    const { music, sounds } = this.progress;
    this.getAudio().musicVolume = music * music;
    this.getAudio().effectsVolume = sounds * sounds;
  }

  /** Behind the title is the furthest level that the player has come to. */
  async #loadBackdrop(): Promise<World> {
    const world = await this.#loadWorld(Math.min(this.progress.coins.length, LEVEL_COUNT - 1));
    this.#level = null;
    return world;
  }

  async #loadWorld(level: number): Promise<World> {
    this.world = new World(await loadTileMap(this, `assets/level${level + 1}.tmx`, { pixelsPerUnit: 64 }));
    this.#level = level;
    return this.world;
  }
}

async function loadAssets(game: GLGame): Promise<Assets> {
  const loadEach = async <Name extends string, T>(names: Name[], load: (game: GLGame, path: string) => Promise<T>) =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await load(game, `assets/${name}.mp3`)])));
  const [sheet, castle, sounds, music] = await Promise.all([
    loadTexture(game, 'assets/sprites.png', { mipmaps: true }),
    loadTexture(game, 'assets/castle.png', { mipmaps: true }),
    loadEach([...HAPPENINGS, 'click'], loadSound),
    loadEach(['day', 'night'], loadMusic),
  ]);
  const cells = splitSheet(sheet, 128, 128);
  const standing = cells.map(
    ({ x, y }, frame) => new TextureRegion(sheet, x, y, frame === Frame.lift ? 256 : 128, 128),
  );
  for (const region of standing) region.pivotY = 120 / 128;
  const partOf = ({ x, y }: TextureRegion, left: number, top: number, width: number, height: number) =>
    new TextureRegion(sheet, x + left, y + top, width, height);
  const gradient = partOf(cells[Frame.gradient], 60, 6, 8, 116);
  const coin = partOf(cells[Frame.coin], 24, 46, 80, 80);
  return { cells, standing, gradient, coin, castle: new TextureRegion(castle), sounds, music };
}
