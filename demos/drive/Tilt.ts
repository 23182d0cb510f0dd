// Driving by tilt: turn the phone like a wheel to steer, tip it away to go, and tip it back to brake.

import { Accelerometer, atan2, clamp, type Input } from 'glgame';

/** A tip of this many radians is the whole of a pedal. */
const FULL_TIP = 0.35;

/** No hand is quite still, so the first tenth of either way counts for nothing. */
const steady = (value: number): number => clamp((value - clamp(value, -0.1, 0.1)) / 0.9, -1, 1);

/** The pedals are measured from however the phone is held at the first reading. */
export class Tilt {
  /** Both from −1 to 1, as a Car takes them. */
  steer = 0;
  throttle = 0;
  readonly #sensor: Accelerometer;
  #rest: number | null = null;

  /** This starts the sensor, and some phones then ask the player's permission. */
  constructor(input: Input) {
    this.#sensor = Accelerometer.of(input);
  }

  update(): void {
    const sensor = this.#sensor;
    if (!sensor.getEvents().length) return;
    // 0 when the phone is upright, and a quarter turn when it lies on its back.
    const tip = atan2(sensor.z, sensor.y);
    this.#rest ??= tip;
    this.throttle = steady((tip - this.#rest) / FULL_TIP);
    this.steer = steady(sensor.getValue('TiltLeft') - sensor.getValue('TiltRight'));
  }
}
