// A Contact with a time: not only which way two things meet, but how far along the motion.

import { Contact } from './Contact.js';

/**
 * Where a moving shape or a ray first meets an obstacle. `normal` points out of the obstacle. `depth` is 0, unless the
 * two overlapped from the start: then `time` is 0, and `normal × depth` is the way out.
 */
export class Hit extends Contact {
  /** The share of the motion that is free, from 0 up to 1. */
  time = 0;
}
