// Who a load is for. Usually that is a game, but a bare surface will do for whatever only needs drawing.

import { browserSource } from '../files/browserFiles.js';
import { FileIO } from '../files/FileIO.js';
import type { GLGame } from '../game/GLGame.js';
import type { GLGraphics } from '../gl/GLGraphics.js';

/** A game, or a surface without one. */
export type AssetOwner = GLGame | GLGraphics;

/** The surface that the owner draws on. */
export function graphicsOf(owner: AssetOwner): GLGraphics {
  return 'getGraphics' in owner ? owner.getGraphics() : owner;
}

/** The owner's files. A game leaves its FileIO with its surface; a bare surface gets one that reads from the page. */
export function filesOf(owner: AssetOwner): FileIO {
  return graphicsOf(owner).shared(FileIO, () => new FileIO(browserSource()));
}
