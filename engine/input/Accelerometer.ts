// The accelerometer feels gravity, so it tells how a phone is tilted as well as how it is shaken.
// Its axes are fixed to the phone, and a game's to the screen, so each reading is turned by the screen's angle.

import { clamp } from '../math/interpolation.js';
import { Controls } from './Controls.js';
import type { EventQueue, GameEvent } from './EventQueue.js';
import type { Device, Input } from './Input.js';

/** In m/s², gravity included: x to the screen's right, y to its top and z out of it. Held upright, y is 9.8. */
export interface Acceleration {
  x: number;
  y: number;
  z: number;
}

/** Half of gravity, in m/s²: a tilt of 30° counts as all the way. */
const FULL_TILT = 4.9;

/** The latest reading, and the controls TiltLeft, TiltRight, TiltUp and TiltDown, named for the edge that is lowered. */
export class Accelerometer extends Controls implements Device, Acceleration {
  x = 0;
  y = 0;
  z = 0;
  readonly #events: Acceleration[] = [];
  #listening = false;

  /** The accelerometer of a game. The sensor starts with the first call, if the page is a secure context. */
  static of(input: Input): Accelerometer {
    if (!input.devices.has('motion')) input.devices.set('motion', new Accelerometer(/^Tilt(Left|Right|Up|Down)$/));
    return input.devices.get('motion') as Accelerometer;
  }

  /** The new readings for this step, in order. */
  getEvents(): readonly Acceleration[] {
    return this.#events;
  }

  /** @internal */
  poll(queue: EventQueue, signal: AbortSignal): void {
    if (!this.#listening) listenToMotion(queue, signal);
    this.#listening = true;
  }

  apply({ a, b, c }: GameEvent): void {
    const event = this.add(this.#events);
    event.x = this.x = a;
    event.y = this.y = b;
    event.z = this.z = c;
    // The sensor feels the hand that holds the phone up, so the axis toward a lowered edge reads negative.
    this.set('TiltLeft', clamp(a / FULL_TILT, 0, 1));
    this.set('TiltRight', clamp(-a / FULL_TILT, 0, 1));
    this.set('TiltDown', clamp(b / FULL_TILT, 0, 1));
    this.set('TiltUp', clamp(-b / FULL_TILT, 0, 1));
  }
}

function listenToMotion(queue: EventQueue, signal: AbortSignal): void {
  // Apple's browsers, the only ones with `standalone`, give every axis the opposite sign to the specification's.
  const sign = 'standalone' in navigator ? -1 : 1;
  const tidy = (value: number): number => Math.round(value * sign * 100) / 100;
  const onMotion = ({ accelerationIncludingGravity: reading }: DeviceMotionEvent): void => {
    // A device without the sensor sends one event of nulls.
    if (reading?.x == null) return;
    const angle = (screen.orientation.angle * Math.PI) / 180;
    const { x } = reading;
    const y = reading.y ?? 0;
    const c = Math.cos(angle);
    const s = Math.sin(angle);
    queue.post('motion', '', tidy(x * c - y * s), tidy(x * s + y * c), tidy(reading.z ?? 0));
  };
  addEventListener('devicemotion', onMotion, { signal });

  // Some browsers want permission, which can be asked for only during a gesture. Once answered, they do not ask again.
  const sensor = window.DeviceMotionEvent as { requestPermission?: () => Promise<string> } | undefined;
  addEventListener('pointerup', () => sensor?.requestPermission?.().catch(() => {}), { signal });
}
