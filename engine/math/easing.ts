// An easing bends time: it takes the share of a move's time that has passed, and gives the share of the way covered.
//
// Each curve is written once, as a slow start. Turning that upside down gives a slow end, and the two at half size,
// one after the other, give both:
//
//     in(t)          out(t) = 1 − in(1 − t)          inOut(t) = in(2t) / 2, and then 1 − in(2 − 2t) / 2
//
// None uses Math.pow, Math.exp or Math.sin, so a tween may move things that the game's rules depend on.

import { damp } from './interpolation.js';
import { cos } from './trigonometry.js';

/** From a share of the time (0 to 1) to a share of the way, which starts at 0 and ends at 1 but may overshoot. */
export type Ease = (t: number) => number;

const quad: Ease = (t) => t * t;
const cubic: Ease = (t) => t * t * t;
const quart: Ease = (t) => t * t * t * t;
const quint: Ease = (t) => t * t * t * t * t;
const sine: Ease = (t) => 1 - cos((t * Math.PI) / 2);
const circ: Ease = (t) => 1 - Math.sqrt(1 - t * t);
/** Doubles ten times on the way. 2^(10t − 10) would start at 1/1024, so it is lowered and stretched to start at 0. */
const expo: Ease = (t) => (damp(1024, 0, 0.1, 1 - t) - 1) / 1023;
/** A cubic that first backs away. The constant makes it go back by a tenth. */
const back: Ease = (t) => t * t * (t + 1.70158 * (t - 1));
/** A swing of period 0.3, growing exponentially. */
const elastic: Ease = (t) => expo(t) * cos(((1 - t) * 2 * Math.PI) / 0.3);

/** A dropped ball, in reverse. Each hop lasts half as long as the one after it, and so is a quarter as high. */
const bounce: Ease = (t) => {
  // Time is counted so that the last rise takes 1. The three hops before it take 1/4, 1/2 and 1.
  const time = t * 2.75;
  const half = time < 0.25 ? 0.125 : time < 0.75 ? 0.25 : time < 1.75 ? 0.5 : 1;
  const sincePeak = time - (3 * half - 0.25);
  return half * half - sincePeak * sincePeak;
};

/** Pins the ends, so that rounding never leaves a move a hair short, and time outside 0..1 does no harm. */
function easeIn(curve: Ease): Ease {
  return (t) => (t <= 0 ? 0 : t >= 1 ? 1 : curve(t));
}

function easeOut(curve: Ease): Ease {
  return easeIn((t) => 1 - curve(1 - t));
}

function easeInOut(curve: Ease): Ease {
  return easeIn((t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2));
}

/** The usual easings. `In` starts slowly, `Out` ends slowly, and `InOut` does both. */
export const Easing = {
  linear: easeIn((t) => t),
  sineIn: easeIn(sine),
  sineOut: easeOut(sine),
  sineInOut: easeInOut(sine),
  quadIn: easeIn(quad),
  quadOut: easeOut(quad),
  quadInOut: easeInOut(quad),
  cubicIn: easeIn(cubic),
  cubicOut: easeOut(cubic),
  cubicInOut: easeInOut(cubic),
  quartIn: easeIn(quart),
  quartOut: easeOut(quart),
  quartInOut: easeInOut(quart),
  quintIn: easeIn(quint),
  quintOut: easeOut(quint),
  quintInOut: easeInOut(quint),
  expoIn: easeIn(expo),
  expoOut: easeOut(expo),
  expoInOut: easeInOut(expo),
  circIn: easeIn(circ),
  circOut: easeOut(circ),
  circInOut: easeInOut(circ),
  backIn: easeIn(back),
  backOut: easeOut(back),
  backInOut: easeInOut(back),
  elasticIn: easeIn(elastic),
  elasticOut: easeOut(elastic),
  elasticInOut: easeInOut(elastic),
  bounceIn: easeIn(bounce),
  bounceOut: easeOut(bounce),
  bounceInOut: easeInOut(bounce),
} as const;
