// A bot steers a star through gusts of wind. That game is recorded out of sight, in an instant, and its path is the
// dotted line. What you watch is a second game, which is given nothing but the recording.

import { Camera2D, clamp, GLGame, Recorder, Replay, Screen, SpriteBatcher, Vector2 } from 'glgame';
import { disc, star } from './art.js';
import { createView, isBroken, show } from './lesson.js';

const STEPS = 240;
let recordedPath: Vector2[] = [];

class Flight extends Screen<WindGame> {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  dot = disc(this.graphics);
  star = star(this.graphics);
  climb = 0;

  update(deltaTime: number) {
    const { position, path } = this.game;
    // The wrong way is a number that no seed can bring back.
    const chance = isBroken('mathRandom') ? Math.random() : this.game.getRandom().next();
    const lift = this.game.getInput().isKeyPressed('ArrowUp') ? 8 : -8;
    this.climb += (lift + (chance - 0.5) * 120 - this.climb) * deltaTime;
    position.set(position.x + 3.5 * deltaTime, clamp(position.y + this.climb * deltaTime, 0.5, 8.5));
    path.push(position.clone());
  }

  present() {
    const { position, path } = this.game;
    const { batcher } = this;
    this.graphics.clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    batcher.beginBatch();
    for (const [step, { x, y }] of recordedPath.entries()) {
      if (step % 5 === 0) batcher.drawSprite(x, y, 0.25, 0.25, this.dot, 0, 0x4aa8ff);
    }
    for (const { x, y } of path) batcher.drawSprite(x, y, 0.12, 0.12, this.dot, 0, 0xffd84a);
    batcher.drawSprite(position.x, position.y, 1, 1, this.star, -position.x, 0xffd84a);
    batcher.endBatch();
    show('distance', position.distance(recordedPath[path.length - 1] ?? position).toFixed(3));
  }
}

class WindGame extends GLGame {
  position = new Vector2(1, 4.5);
  path: Vector2[] = [];

  getStartScreen() {
    return new Flight(this);
  }
  // #region solution

  getStateHash() {
    return this.position.y;
  }
  // #endregion
}

async function record(): Promise<string> {
  const recorder = new Recorder();
  const game = new WindGame(createView(), { id: 'wind', recorder });
  await game.start();
  for (let step = 0; step < STEPS; step += 20) {
    game.events.post('key', 'ArrowUp', game.position.y < 4.5 ? 1 : 0);
    game.runSteps(20);
  }
  recordedPath = game.path;
  game.finish();
  return JSON.stringify(recorder);
}

async function watch(file: string) {
  const replay = new Replay(JSON.parse(file));
  const game = new WindGame(createView(), { id: 'wind', replay });
  await game.start();
  while (!replay.finished) await new Promise(requestAnimationFrame);
  game.finish();
}

async function recordAndWatch() {
  const file = await record();
  show('bytes', file.length);
  await watch(file);
  recordAndWatch();
}

recordAndWatch();
