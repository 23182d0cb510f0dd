// glgame/node: games without a browser.

export { type HeadlessOptions, HeadlessView } from './HeadlessView.js';
