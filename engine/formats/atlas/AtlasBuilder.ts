// Collects what the readers of each format find, and applies the rules that all formats share: the limits, unique
// names, and animations from numbered frames.

import type { FileNode } from '../FileNode.js';
import { resolveReference } from '../references.js';
import type { AnimationData, AtlasData, AtlasPageData, FrameData } from './AtlasData.js';

/** The most images, and so the most files, of one atlas. */
const MAX_ATLAS_PAGES = 256;
const MAX_FRAMES = 100_000;
/** The most frames in all animations together. */
const MAX_STEPS = 1_000_000;
/** For formats that give no timing. */
const FRAME_SECONDS = 0.1;

/** A frame as a reader gives it: on the page added last, and by default centred. */
type NewFrame = Omit<FrameData, 'page' | 'pivotX' | 'pivotY' | 'borders'> & Partial<FrameData>;

/** An atlas being read. */
export class AtlasBuilder implements AtlasData {
  readonly pages: AtlasPageData[] = [];
  readonly frames: FrameData[] = [];
  readonly animations = new Map<string, AnimationData | Error>();
  /** Each frame's index, by name. */
  readonly indices = new Map<string, number>();
  #steps = 0;

  /** Starts a page that `node` describes. `image` is the name as the file has it. */
  addPage(node: FileNode, image: string, look: Partial<AtlasPageData> = {}): void {
    if (this.pages.length === MAX_ATLAS_PAGES) throw node.error(`an atlas may have at most ${MAX_ATLAS_PAGES} pages.`);
    const plain = { filter: 'linear', mipmaps: false, premultiplied: false } as const;
    this.pages.push({ file: node.path, image: image && resolveReference(node.path, image), ...plain, ...look });
  }

  /** Adds the frame that `node` describes. If its name is taken, it gets "#" and its index after that. */
  addFrame(node: FileNode, frame: NewFrame): void {
    const index = this.frames.length;
    if (index === MAX_FRAMES) throw node.error(`an atlas may have at most ${MAX_FRAMES} frames.`);
    if (Math.min(frame.width, frame.height, frame.sourceWidth, frame.sourceHeight) < 0) {
      throw node.error('a size cannot be negative.');
    }
    let { name } = frame;
    while (this.indices.has(name)) name += `#${index}`;
    this.indices.set(name, index);
    this.frames.push({ page: this.pages.length - 1, pivotX: 0.5, pivotY: 0.5, borders: null, ...frame, name });
  }

  /** Call this before making an animation of `length` frames. */
  reserve(node: FileNode, length: number): void {
    this.#steps += length;
    if (this.#steps > MAX_STEPS) throw node.error(`the animations may have at most ${MAX_STEPS} frames in all.`);
  }

  /** Adds a loop of frames, given by index, that has no timing of its own. */
  addLoop(name: string, frames: number[]): void {
    this.animations.set(name, { frames, durations: frames.map(() => FRAME_SECONDS), mode: 'loop' });
  }

  /** Makes the loop "walk" of frames such as walk_1.png, walk_2.png and walk_10.png. */
  addNumberedLoops(): void {
    const groups = new Map<string, { index: number; number: number }[]>();
    for (const [index, { name }] of this.frames.entries()) {
      const match = /^(.*?)[ _./:-]?(\d{1,9})(\.[a-z]{3,8})?$/is.exec(name);
      if (!match) continue;
      if (!groups.has(match[1])) groups.set(match[1], []);
      groups.get(match[1])?.push({ index, number: Number(match[2]) });
    }
    for (const [name, group] of groups) {
      const frames = group.sort((a, b) => a.number - b.number).map(({ index }) => index);
      this.addLoop(name, frames);
    }
  }
}
