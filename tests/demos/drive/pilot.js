// A driver for tests, who aims at the route some way ahead and brakes for bends.

import { ROUTE } from '../../../demos/drive/Course.js';

/** The route, a metre at a time. */
const LINE = ROUTE.flatMap(({ x, z, heading }) =>
  Array.from({ length: 14 }, (_, i) => ({ x: x + Math.sin(heading) * i, z: z + Math.cos(heading) * i })),
);

/** What to do now, each from −1 to 1. `bendSpeed` is in m/s, and `lookAhead` in metres. */
export function pilot(car, bendSpeed = 14, lookAhead = 12) {
  const gaps = LINE.map(({ x, z }) => Math.hypot(x - car.x, z - car.z));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const bearing = (metres) => {
    const { x, z } = LINE[(nearest + Math.round(metres)) % LINE.length];
    const angle = Math.atan2(x - car.x, z - car.z) - car.heading;
    return Math.atan2(Math.sin(angle), Math.cos(angle));
  };
  const isBend = Math.abs(bearing(lookAhead + car.speed * 0.4)) > 0.25;
  return {
    steer: Math.max(-1, Math.min(bearing(lookAhead) * 3, 1)),
    throttle: isBend && car.speed > bendSpeed ? -1 : 1,
  };
}
