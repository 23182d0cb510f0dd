// Runs in the page, before a demo: takes over the clock, and plays the demo at random as fast as it will go.

import { GLGame, Random } from 'glgame';

const KEYS = `ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight Space Space Enter Enter Escape Tab Backspace ShiftLeft
  KeyA KeyB KeyD KeyE KeyH KeyN KeyP KeyQ KeyR KeyS KeyW Digit1 Digit4 Digit5 Digit6 F2 F3`.split(/\s+/);
/** The longest frame that a game simulates in full. */
const FRAME_SECONDS = 0.1;

const random = new Random(7);
const below = (count) => Math.floor(random.next() * count);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

// The demo's game. It is not allowed to quit, or to leave the page.
let game = null;
const { start, finish } = GLGame.prototype;
Object.assign(GLGame.prototype, {
  start() {
    game ??= this;
    return start.call(this);
  },
  finish() {},
});

let time = 0;
let requests = 0;
const callbacks = new Map();
window.requestAnimationFrame = (callback) => callbacks.set(++requests, callback) && requests;
window.cancelAnimationFrame = (request) => callbacks.delete(request);

function frame() {
  const due = [...callbacks.values()];
  callbacks.clear();
  time += FRAME_SECONDS * 1000;
  for (const callback of due) callback(time);
}

const glObjects = kit.countObjects();
let audioNodes = [];
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (...args) {
  audioNodes.push(new WeakRef(this));
  return connect.apply(this, args);
};

const held = new Set();
/** Presses `name` or, if it is held, lets it go. Returns whether it is now held. */
const toggle = (name) => !held.delete(name) && !!held.add(name);

function fiddle(canvas) {
  const code = KEYS[below(KEYS.length)];
  if (below(2)) canvas.dispatchEvent(new KeyboardEvent(toggle(code) ? 'keydown' : 'keyup', { code, bubbles: true }));

  const pointerId = below(3);
  const change = below(4) ? 'move' : toggle(pointerId) ? 'down' : below(8) ? 'up' : 'cancel';
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const place = { clientX: left + below(width), clientY: top + below(height) };
  const kind = { pointerId, pointerType: pointerId ? 'touch' : 'mouse', buttons: +held.has(pointerId), bubbles: true };
  canvas.dispatchEvent(new PointerEvent(`pointer${change}`, { ...place, ...kind }));
  if (!below(40)) canvas.dispatchEvent(new WheelEvent('wheel', { ...place, deltaY: below(400) - 200 }));
  if (!below(100)) resize(canvas, below(8) && 100 + below(200), 100 + below(200));
  if (!below(document.hidden ? 3 : 150)) kit.setHidden(!document.hidden);
}

function resize(canvas, width, height) {
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
}

async function untilLoaded() {
  while (!game || game.loading) {
    await nextTask();
    frame();
  }
}

window.monkey = {
  /** Runs one frame with no input, and returns how many colours it has. */
  async look() {
    await untilLoaded();
    frame();
    return new Set(kit.readRows(game.getGraphics()).flat()).size;
  },

  /** Plays for `seconds` of game time. Returns the most GL objects that there were, and the steps that ran. */
  async play(seconds) {
    await untilLoaded();
    const { canvas, gl } = game.getGraphics();
    const first = game.stepCount;
    let mostObjects = 0;
    for (let i = 0; i < seconds / FRAME_SECONDS; i++) {
      fiddle(canvas);
      frame();
      mostObjects = Math.max(
        mostObjects,
        Object.values(glObjects).reduce((sum, count) => sum + count, 0),
      );
      if (i % 5) continue;
      // This also keeps the script from running far ahead of the drawing.
      const error = gl.getError();
      if (error && error !== gl.CONTEXT_LOST_WEBGL) throw new Error(`WebGL error ${error}`);
      await nextTask();
      await untilLoaded();
    }
    return { glObjects: mostObjects, steps: game.stepCount - first };
  },

  async loseContext() {
    await kit.loseAndRestore(game.getGraphics(), () => {
      frame();
      // What a lost context held is gone without being deleted.
      for (const kind in glObjects) glObjects[kind] = 0;
    });
  },

  /** What script holds once its garbage is collected. Chromium only. */
  async memory() {
    for (let i = 0; i < 3; i++) await window.gc({ type: 'major', execution: 'async' });
    audioNodes = audioNodes.filter((node) => node.deref());
    return { heap: performance.memory.usedJSHeapSize, audioNodes: audioNodes.length };
  },

  /** Ends the game. Returns the kinds of GL object that it left. */
  finish() {
    finish.call(game);
    frame();
    return Object.keys(glObjects).filter((kind) => glObjects[kind] > 0);
  },
};
