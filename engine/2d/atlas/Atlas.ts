// Many pictures packed onto a few textures, found by name.

import type { AtlasData, FrameData } from '../../formats/atlas/AtlasData.js';
import { brokenFile, suggestNames } from '../../formats/references.js';
import type { Texture } from '../../gl/Texture.js';
import { Animation } from '../Animation.js';
import { AtlasRegion } from './AtlasRegion.js';

/** The regions and animations of an atlas. `loadAtlas` makes one. */
export class Atlas {
  /** By name, in the file's order. */
  readonly regions = new Map<string, AtlasRegion>();
  /** By name: Aseprite's tags, TexturePacker's lists, or else the frames whose names differ only in a last number. */
  readonly animations = new Map<string, Animation<AtlasRegion>>();
  /** Its textures. */
  readonly pages: readonly Texture[];
  readonly #path: string;
  readonly #refused = new Map<string, Error>();

  /** It takes over `pages`, one for each of the data's. */
  constructor(data: AtlasData, pages: readonly Texture[]) {
    this.pages = pages;
    this.#path = data.pages[0].file;
    for (const frame of data.frames) {
      this.regions.set(frame.name, cutOut(data.pages[frame.page].file, frame, pages[frame.page]));
    }
    const regions = [...this.regions.values()];
    for (const [name, animation] of data.animations) {
      if (animation instanceof Error) this.#refused.set(name, animation);
      else {
        const frames = animation.frames.map((index) => regions[index]);
        this.animations.set(name, new Animation(animation.durations, frames, animation.mode));
      }
    }
  }

  /** The region called `name`, or else the first frame of the animation called that. Throws if there is neither. */
  getRegion(name: string): AtlasRegion {
    const region = this.regions.get(name) ?? this.animations.get(name)?.frames[0];
    if (!region)
      throw new Error(
        `getRegion: ${this.#path} has no region "${name}". It has ${suggestNames(name, this.regions.keys())}.`,
      );
    return region;
  }

  /** The animation called `name`. An Aseprite file with no tags has one, with no name. Throws if there is none. */
  getAnimation(name = ''): Animation<AtlasRegion> {
    const animation = this.animations.get(name);
    if (animation) return animation;
    throw (
      this.#refused.get(name) ??
      new Error(
        `getAnimation: ${this.#path} has no animation "${name}". It has ${suggestNames(name, this.animations.keys())}.`,
      )
    );
  }

  /** Frees its textures. A loaded atlas is freed when all who loaded it have disposed it. */
  dispose(): void {
    for (const page of this.pages) page.dispose();
  }
}

function cutOut(path: string, frame: FrameData, page: Texture): AtlasRegion {
  const { name, x, y, turns, pivotX, pivotY, borders } = frame;
  const [width, height] = turns % 2 ? [frame.height, frame.width] : [frame.width, frame.height];
  if (x < 0 || y < 0 || x + width > page.width || y + height > page.height) {
    const cause = `its ${width}×${height} pixels at ${x}, ${y} lie outside the image, which is ${page.width}×${page.height}.`;
    throw brokenFile(path, `frame "${name}"`, cause);
  }
  return Object.assign(new AtlasRegion(page, frame, borders), { pivotX, pivotY });
}
