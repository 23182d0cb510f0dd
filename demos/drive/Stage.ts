// The picture and sound of a race. Nothing here changes the race.

import { type Material, Matrix4, Mesh, MeshBatcher, type Voice } from 'glgame';
import { CarView, skidOf } from './CarView.js';
import { ChaseCamera } from './ChaseCamera.js';
import { GATES } from './Course.js';
import type { Drive } from './game.js';
import type { Race } from './Race.js';
import { VERGE } from './Town.js';
import { TownView } from './TownView.js';
import { Weather } from './Weather.js';

/** The speed that each gear covers, in m/s. The engine's note climbs through one, and drops into the next. */
const GEAR = 8.5;
const CURTAIN: Material = { unlit: true, doubleSided: true, blend: 'normal', color: 0x50f0c0 };

/** Shows the races of one game. */
export class Stage {
  readonly camera: ChaseCamera;
  readonly weather: Weather;
  readonly cars: CarView;
  readonly #game: Drive;
  readonly #batcher: MeshBatcher;
  readonly #town: TownView;
  /** The light that stands in the next gate. */
  readonly #curtain: Mesh;
  readonly #matrix = new Matrix4();
  readonly #engine: Voice;
  readonly #tyres: Voice;

  constructor(game: Drive) {
    const { assets, town } = game;
    const graphics = game.getGraphics();
    this.#game = game;
    this.#batcher = new MeshBatcher(graphics);
    this.camera = new ChaseCamera(graphics, town);
    this.weather = new Weather(this.camera, assets.skies);
    this.#town = new TownView(town, assets.town, this.#batcher, this.camera);
    this.cars = new CarView(assets.car, this.#batcher, assets.town.decals);
    this.#curtain = new Mesh(graphics, {
      positions: [-VERGE, 0, 0, VERGE, 0, 0, VERGE, 3.2, 0, -VERGE, 3.2, 0],
      colors: [0.6, 0.6, 0, 0].flatMap((alpha) => [1, 1, 1, alpha]),
      indices: [0, 1, 2, 0, 2, 3],
    });
    this.#engine = assets.sounds.engine.loop(0);
    this.#tyres = assets.sounds.tyres.loop(0);
    this.applyOptions();
  }

  /** Call it when the game's options have changed. */
  applyOptions(): void {
    const { options } = this.#game;
    this.weather.set(options, this.cars.headlights);
    this.#town.setNight(options.night);
  }

  /** Follows a step of the race. */
  update({ car }: Race, deltaTime: number): void {
    this.camera.follow(car, deltaTime);
    this.cars.update(car);
    const gears = Math.abs(car.speed) / GEAR;
    const effort = car.isBraking ? 0 : Math.abs(car.throttle);
    this.#engine.set(0.22 + effort * 0.2, 0.7 + (gears % 1) * 0.95 + Math.floor(gears) * 0.36 + effort * 0.08);
    this.#tyres.set(car.onGrass ? gears * 0.12 : skidOf(car) * 0.3, car.onGrass ? 0.18 : 1);
    if (car.impact > 1) this.#game.assets.sounds.bump.play(Math.min(car.impact / 14, 1));
  }

  /** Quietens the car until the next `update`. */
  hush(): void {
    this.#engine.set(0);
    this.#tyres.set(0);
  }

  present(race: Race, alpha: number): void {
    const batcher = this.#batcher;
    const { x, z, heading } = GATES[race.next];
    this.#game.getGraphics().clear(this.weather.air);
    this.camera.setViewportAndMatrices(alpha);
    this.weather.drawSky(batcher);
    this.cars.place(race.car, alpha);
    batcher.beginBatch(this.weather.lighting);
    this.cars.draw(race, alpha, this.#game.options.night);
    this.#town.draw();
    batcher.drawMesh(this.#curtain, CURTAIN, this.#matrix.identity().translate(x, 0, z).rotateY(heading));
    batcher.endBatch();
  }
}
