// What timers and tweens have in common: many of them, each told the time once a step, in the order they were made.
// They need less than an ObjectList gives, and run several times faster without it.

/** Sixty sixtieths do not add up to exactly 1 in binary. Without this share of a step, a second could take 61 steps. */
export const SLACK = 1e-4;

/** Something that counts time until it ends. */
export interface Scheduled {
  readonly active: boolean;
  cancel(): void;
  update(deltaTime: number): void;
}

/** A list that is safe to change in the middle of its `update`. What is added then waits for the next. */
export class Schedule {
  /** Those that have ended stay here for a while. */
  entries: Scheduled[] = [];

  /** Adds `entry`, and returns it. */
  add<T extends Scheduled>(entry: T): T {
    this.entries.push(entry);
    return entry;
  }

  /** Lets `deltaTime` seconds pass. */
  update(deltaTime: number): void {
    const { entries } = this;
    const count = entries.length;
    let ended = 0;
    for (let i = 0; i < count; i++) {
      const entry = entries[i];
      if (entry.active) entry.update(deltaTime);
      else ended++;
    }
    if (ended > count / 4) this.entries = this.entries.filter(({ active }) => active);
  }

  /** Cancels them all. */
  clear(): void {
    for (const entry of this.entries) entry.cancel();
    this.entries = [];
  }
}
