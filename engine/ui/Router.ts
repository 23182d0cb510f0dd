// Stands between the event queue and Input, and decides whose each event is:
//
//     queue ─► Router ─┬─► a widget of the top screen
//                      └─► Input ─► the game's events, polling and actions
//
// What a widget takes never gets to Input, so the game has no way to see it. A press belongs, to its end, to whoever
// got its beginning: a drag from the game across a button stays the game's, and the game never gets half a click.

import type { GLGame } from '../game/GLGame.js';
import type { Screen } from '../game/Screen.js';
import { Actions } from '../input/Actions.js';
import type { EventQueue, GameEvent } from '../input/EventQueue.js';
import { Gamepads } from '../input/Gamepads.js';
import type { Device } from '../input/Input.js';
import { KeyRouter } from './KeyRouter.js';
import { PageInputs } from './PageInputs.js';
import { PointerRouter } from './PointerRouter.js';
import { ShownWidgets } from './ShownWidgets.js';
import type { UI } from './UI.js';
import type { Widget } from './Widget.js';

/** The one router of a game. It is also the device that text comes from. */
export class Router implements Device {
  readonly #game: GLGame;
  /** Held weakly, so that a UI needs no disposing. */
  readonly #uis = new WeakMap<Screen, UI[]>();
  readonly #shown = new ShownWidgets();
  readonly #pointers: PointerRouter;
  readonly #keys = new KeyRouter(this.#shown);
  readonly #page = new PageInputs();

  /** The router of a game, which sees its events from the first call on. */
  static of(game: GLGame): Router {
    const { devices } = game.getInput();
    if (!devices.has('text')) devices.set('text', new Router(game));
    return devices.get('text') as Router;
  }

  constructor(game: GLGame) {
    const input = game.getInput();
    this.#game = game;
    this.#pointers = new PointerRouter(this.#shown, input);
    Gamepads.of(input);
    // Wrapping the method from here leaves Input, and so a game with no UI, knowing nothing of this.
    const passOn = input.apply.bind(input);
    input.apply = (event) => {
      if (!this.#take(event)) passOn(event);
    };
  }

  /** Gives `ui` events whenever `screen` is on top. */
  register(screen: Screen, ui: UI): void {
    this.#uis.set(screen, [...(this.#uis.get(screen) ?? []), ui]);
  }

  /** Binding them finds a misspelt shortcut at once, and keeps the browser from acting on the key. */
  watchShortcuts(widget: Widget): void {
    for (const { shortcuts } of [widget, ...widget.children]) new Actions(this.#game.getInput(), { shortcuts });
  }

  /** @internal */
  poll(queue: EventQueue, signal: AbortSignal, canvas: HTMLCanvasElement): void {
    this.#page.follow(this.#refresh(), this.#game.getGraphics(), queue, signal, canvas);
  }

  /** Takes typed text. */
  apply({ code, a: replaces }: GameEvent): void {
    const field = this.#refresh().editing;
    field?.enterText(replaces ? code : field.value + code);
  }

  /** @internal */
  endStep(): void {
    this.#refresh();
    this.#pointers.dropVanished();
    this.#pointers.scroller?.glide(1 / this.#game.stepsPerSecond);
    this.#keys.repeatHeld(1 / this.#game.stepsPerSecond);
  }

  #take(event: GameEvent): boolean {
    const { type } = event;
    const shown = this.#refresh();
    if (type === 'focus') shown.edit(shown.fields[event.a - 1] ?? null);
    if (type === 'wheel') return !!this.#pointers.scroller?.takeWheel(event);
    if (type === 'touch') return this.#pointers.take(event);
    return (type === 'key' || type === 'gamepad') && this.#keys.take(event);
  }

  #refresh(): ShownWidgets {
    const top: (Screen & { beneath?: Screen | null }) | null = this.#game.loading
      ? null
      : this.#game.getCurrentScreen();
    // As a fade clears, the screen beneath it is already running, so its widgets have to be too.
    const screen = top?.beneath ?? top;
    this.#shown.collect(screen ? this.#uis.get(screen) : undefined);
    return this.#shown;
  }
}
