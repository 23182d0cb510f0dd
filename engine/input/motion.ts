// From the accelerometer to the queue. The sensor's axes are fixed to the phone, and a game's to the screen, so each
// reading is turned by the screen's angle.

import type { EventQueue } from './EventQueue.js';

/** Posts readings to `queue` until `signal` aborts. The page must be a secure context. */
export function listenToMotion(queue: EventQueue, signal: AbortSignal): void {
  // Apple's browsers, the only ones with `standalone`, give every axis the opposite sign to the specification's.
  const sign = 'standalone' in navigator ? -1 : 1;
  const tidy = (value: number): number => Math.round(value * sign * 100) / 100;
  const onMotion = ({ accelerationIncludingGravity: reading }: DeviceMotionEvent): void => {
    const angle = (screen.orientation.angle * Math.PI) / 180;
    const x = reading?.x ?? 0;
    const y = reading?.y ?? 0;
    const c = Math.cos(angle);
    const s = Math.sin(angle);
    queue.post('motion', '', tidy(x * c - y * s), tidy(x * s + y * c), tidy(reading?.z ?? 0));
  };
  addEventListener('devicemotion', onMotion, { signal });

  // Some browsers want permission, which can be asked for only during a gesture. Once answered, they do not ask again.
  const sensor = window.DeviceMotionEvent as { requestPermission?: () => Promise<string> } | undefined;
  addEventListener('pointerup', () => sensor?.requestPermission?.().catch(() => {}), { signal });
}
