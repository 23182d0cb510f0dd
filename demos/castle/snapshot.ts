// What hot reload keeps of a level. Replaying the input would not do here: with another jump height, the first jump
// would land somewhere else, and so would all that came after. Only places are kept, so every rule is the new code's.

import type { World } from './World.js';

/** Where the player is. Each list of numbers starts with x and y. */
export interface Snapshot {
  level: number;
  time: number;
  /** Null while it is hurt, since it is then on its way to the checkpoint. */
  hero: number[] | null;
  checkpoint: number[];
  /** By their keys in `World.placed`. Null for a thing that has been collected or beaten. */
  things: Record<string, number[] | null>;
}

/** The snapshot of a level that is being played. */
export function snapshotOf(level: number, world: World): Snapshot {
  const { hero, checkpoint, time } = world;
  const things: Snapshot['things'] = {};
  for (const [key, thing] of world.placed) {
    things[key] = world.things.has(thing) ? [thing.position.x, thing.position.y, thing.facing] : null;
  }
  const motion = [hero.position.x, hero.position.y, hero.velocity.x, hero.velocity.y, hero.facing];
  return { level, time, hero: hero.state === 'hurt' ? null : motion, checkpoint: [checkpoint.x, checkpoint.y], things };
}

/** Brings a newly loaded world to where a snapshot was taken. A thing that has since been moved in the map is new. */
export function restoreWorld(world: World, snapshot: Snapshot): World {
  const { hero } = world;
  const [checkpointX, checkpointY] = snapshot.checkpoint;
  world.time = snapshot.time;
  for (const [key, thing] of world.placed) {
    const place = snapshot.things[key];
    // A touch counts a coin, and lights a lantern.
    if (place === null || (key.startsWith('lantern') && thing.position.x <= checkpointX)) thing.touch?.(hero);
    if (place === null) world.things.remove(thing);
    else if (place) Object.assign(thing, { facing: place[2] }).teleport(place[0], place[1]);
  }
  world.checkpoint.set(checkpointX, checkpointY);
  hero.appear(checkpointX, checkpointY);
  if (snapshot.hero) {
    const [x, y, speedX, speedY, facing] = snapshot.hero;
    hero.teleport(x, y);
    hero.velocity.set(speedX, speedY);
    hero.facing = facing;
  }
  return world;
}
