// Lantern Town Rally: timed laps of a small town, against the ghost of your best one.
//
//     DriveScreen ─► Race (the rules: Car, Town, Course)
//          │   └───► Stage (the picture and sound: TownView, CarView, Weather, ChaseCamera)
//          └─► instruments, MenuScreen

import {
  Actions,
  type GameOptions,
  GLGame,
  loadModel,
  loadSound,
  loadTexture,
  type Model,
  type Sound,
  type Texture,
  type View,
} from 'glgame';
import { markCourse } from './Course.js';
import { DriveScreen } from './DriveScreen.js';
import { Options, readOptions } from './options.js';
import { readLap, STEPS_PER_SECOND } from './Race.js';
import { Save } from './Save.js';
import { Town } from './Town.js';
import { loadTownArt, type TownArt } from './townArt.js';
import { ENGLISH, VIETNAMESE, type Words } from './words.js';

const SOUNDS = ['engine', 'tyres', 'bump', 'gate', 'missed', 'lap', 'record'] as const;

/** They last as long as the game. */
interface Assets {
  town: TownArt;
  car: Model;
  /** By day, and by night. */
  skies: Texture[];
  sounds: Record<(typeof SOUNDS)[number], Sound>;
}

/** The game. */
export class Drive extends GLGame {
  readonly town = markCourse(new Town());
  readonly lapSave = new Save(this.getFileIO(), 'best', readLap);
  readonly optionsSave = new Save(this.getFileIO(), 'options', readOptions);
  readonly options = new Options();
  readonly actions = new Actions(this.getInput(), {
    go: ['ArrowUp', 'Digit1', 'Numpad1', 'KeyW', 'PadR2', 'PadA', 'PadUp'],
    back: ['ArrowDown', 'Digit4', 'Numpad4', 'KeyS', 'PadL2', 'PadX', 'PadB', 'PadDown'],
    left: ['ArrowLeft', 'Digit5', 'Numpad5', 'KeyA', 'PadLeft', 'PadLeftStickLeft'],
    right: ['ArrowRight', 'Digit6', 'Numpad6', 'KeyD', 'PadRight', 'PadLeftStickRight'],
    restart: ['KeyR', 'PadSelect'],
    night: ['KeyN', 'PadY'],
    fog: ['KeyF'],
  });
  assets!: Assets;
  play!: DriveScreen;

  constructor(view: View, options: GameOptions = {}) {
    super(view, { id: 'drive', version: '1', stepsPerSecond: STEPS_PER_SECOND, ...options });
  }

  /** The words of the player's language. */
  get words(): Words {
    return this.options.vietnamese ? VIETNAMESE : ENGLISH;
  }

  /** Why something is not being saved, or null. */
  get trouble(): Save<object>['trouble'] {
    return this.lapSave.trouble ?? this.optionsSave.trouble;
  }

  async getStartScreen(): Promise<DriveScreen> {
    const [town, car, skies, sounds] = await Promise.all([
      loadTownArt(this),
      loadModel(this, 'assets/car.dae'),
      Promise.all(['day', 'night'].map((name) => loadTexture(this, `assets/${name}.jpg`, { wrap: 'repeat' }))),
      Promise.all(SOUNDS.map(async (name) => [name, await loadSound(this, `assets/${name}.wav`)])),
    ]);
    this.assets = { town, car, skies, sounds: Object.fromEntries(sounds) };
    this.#take(this.optionsSave.read());
    this.play = new DriveScreen(this);
    return this.play;
  }

  override getStateHash(): string {
    const race = this.play?.race;
    return `${race?.car.x} ${race?.car.z} ${race?.steps}`;
  }

  /** Sets some of the options, and saves them. */
  change(options: Partial<Options>): void {
    this.#take(options);
    this.optionsSave.write(this.options);
  }

  #take(options: Partial<Options> | null): void {
    Object.assign(this.options, options);
    this.getAudio().muted = !this.options.sound;
  }
}
