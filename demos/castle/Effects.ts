// What a happening looks and sounds like. Nothing here is read by the rules.

import { type Camera2D, CameraShaker, type GameObject, ParticleEmitter, type SpriteBatcher } from 'glgame';
import type { Castle } from './game.js';
import { Frame } from './things.js';
import type { Happening } from './World.js';

/** Particles, sounds and jolts. */
export class Effects {
  /** How much wider than usual the hero is drawn: it stretches as it jumps, and squashes as it lands. */
  squash = 0;
  readonly #game: Castle;
  readonly #camera: Camera2D;
  readonly #shaker: CameraShaker;
  readonly #dust: ParticleEmitter;
  readonly #sparks: ParticleEmitter;
  readonly #drops: ParticleEmitter;
  readonly #confetti: ParticleEmitter;
  /** Petals, leaves or fireflies, adrift all over the view. */
  readonly #motes: ParticleEmitter;
  readonly #all: ParticleEmitter[];

  constructor(game: Castle, camera: Camera2D, moteColor: number, isNight: boolean) {
    const { cells } = game.assets;
    const [puff, spark, leaf] = [cells[Frame.puff], cells[Frame.spark], cells[Frame.leaf]];
    const gravity = { x: 0, y: -22 };
    this.#game = game;
    this.#camera = camera;
    this.#shaker = new CameraShaker(camera);
    this.#dust = new ParticleEmitter({
      region: puff,
      lifetime: [0.25, 0.5],
      speed: [1, 4],
      direction: [0, Math.PI],
      speedHalfLife: 0.1,
      size: [0.2, 0.42],
      scale: [1, 1, 0],
      opacity: 0.7,
    });
    this.#sparks = new ParticleEmitter({
      region: spark,
      lifetime: [0.3, 0.6],
      speed: [2, 7],
      speedHalfLife: 0.12,
      size: [0.3, 0.6],
      spin: [-5, 5],
      scale: [1, 1, 0],
      tint: [0xffffff, 0xffd040],
    });
    this.#drops = new ParticleEmitter({
      region: puff,
      lifetime: 0.7,
      speed: [4, 10],
      direction: [1.1, 2],
      gravity,
      size: [0.1, 0.3],
      opacity: [0.9, 0.9, 0],
    });
    this.#confetti = new ParticleEmitter({
      region: leaf,
      lifetime: [1.5, 3],
      speed: [8, 28],
      direction: [0.6, 2.5],
      gravity: { x: 0, y: -7 },
      speedHalfLife: 0.25,
      size: [0.3, 0.5],
      spin: [-9, 9],
      tint: [0xffe060, 0xff6a8a, 0x50e0d0, 0xffffff],
      scale: [1, 1, 1, 0],
    });
    this.#motes = new ParticleEmitter({
      region: isNight ? cells[Frame.glow] : leaf,
      rate: 14,
      area: { width: 44, height: 22 },
      lifetime: [3, 6],
      speed: [0.3, 1.1],
      direction: isNight ? [0, 2 * Math.PI] : [3.4, 4.1],
      size: isNight ? [0.3, 0.55] : [0.15, 0.3],
      spin: [-2, 2],
      tint: moteColor,
      opacity: [0, 0.9, 0.6, 0.9, 0],
    });
    this.#all = [this.#dust, this.#sparks, this.#drops, this.#confetti, this.#motes];
  }

  /** Shows and plays a happening. */
  play(happening: Happening, to: GameObject): void {
    const { x } = to.position;
    const foot = to.bounds.y;
    // A little change of pitch keeps a common sound from wearing thin.
    const pitch = happening === 'win' || happening === 'lantern' ? 1 : 0.96 + Math.random() * 0.08;
    this.#game.assets.sounds[happening].play(happening === 'land' || happening === 'jump' ? 0.35 : 0.7, pitch);
    this.#shaker.strength = +this.#game.progress.shake;
    switch (happening) {
      case 'jump':
      case 'spring':
      case 'land':
        this.squash = happening === 'land' ? 0.3 : -0.25;
        this.#dust.burst(7, x, foot);
        break;
      case 'coin':
        this.#sparks.burst(7, x, foot + 0.4);
        break;
      case 'lantern':
        this.#sparks.burst(24, x, foot + 1);
        break;
      case 'stomp':
      case 'hurt':
        this.#dust.burst(16, x, foot + 0.3);
        this.#sparks.burst(8, x, foot + 0.4);
        this.#shaker.shake(happening === 'hurt' ? 0.25 : 0.08);
        break;
      case 'splash':
        this.#drops.burst(30, x, foot + 0.4);
        break;
      case 'win':
        this.#confetti.burst(120, x, foot + 1);
    }
  }

  update(deltaTime: number): void {
    this.squash *= 0.82;
    this.#motes.position.copy(this.#camera.position);
    this.#shaker.update(deltaTime);
    for (let i = 0; i < this.#all.length; i++) this.#all[i].update(deltaTime);
  }

  /** Draws the particles in an open batch. */
  draw(batcher: SpriteBatcher, alpha: number): void {
    for (let i = 0; i < this.#all.length; i++) this.#all[i].draw(batcher, alpha);
  }
}
