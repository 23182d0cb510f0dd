// What an example needs from the lesson around it. An example runs in a frame of its own, so that it can be thrown
// away whole. The switches and the figures are in the page outside that frame.

import { type GameOptions, GLGame, GLSurfaceView, type Screen } from 'glgame';

const example = frameElement?.closest('.example');

/** The canvas that the example draws on. */
export const canvas = document.querySelector('canvas') as HTMLCanvasElement;

/** Whether the "break it" switch called `name` is on. */
export function isBroken(name: string): boolean {
  return Boolean(example?.querySelector(`input[name="${CSS.escape(name)}"]:checked`));
}

/** Shows `value` under the example. A name that the lesson has no label for is its own label. */
export function show(name: string, value: string | number): void {
  let figure = example?.querySelector(`dd[data-name="${CSS.escape(name)}"]`);
  if (!figure) {
    const row = document.createElement('div');
    row.appendChild(document.createElement('dt')).textContent = name;
    figure = row.appendChild(document.createElement('dd'));
    figure.setAttribute('data-name', name);
    example?.querySelector('dl')?.append(row);
  }
  if (figure.textContent !== String(value)) figure.textContent = String(value);
}

/** A view on the canvas, for one game. */
export function createView(): GLSurfaceView {
  return new GLSurfaceView(canvas, { antialias: true, maxPixelRatio: 2, progressBar: false });
}

/** Starts a game of one screen on the canvas. The first lesson's example spells this out. */
export async function play(StartScreen: new (game: GLGame) => Screen, options?: GameOptions): Promise<GLGame> {
  class Example extends GLGame {
    getStartScreen(): Screen {
      return new StartScreen(this);
    }
  }
  const game = new Example(createView(), options);
  await game.start();
  return game;
}
