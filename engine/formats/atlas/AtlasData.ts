// A texture atlas as plain data, whichever tool wrote it. Lengths are in pixels, from the top left.
//
// To save room, a packer trims the clear border off each picture, and may lay what is left on its side:
//
//     ┌─ sourceWidth ─┐
//     │      top      │                x, y ┌───────┐
//     │ left ┌───┐    │                     │   ▶   │   on the page, with turns = 1
//     │      │ ▲ │ height                   └───────┘
//     │      └───┘    │
//     └──────width────┘

/** The widths of the edges that a nine-slice does not stretch, in the untrimmed picture's pixels. */
export interface Borders {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** How one picture is packed. */
export interface Packing {
  /** The corner of the packed pixels on their page. */
  x: number;
  y: number;
  /** The size of the packed pixels when they are upright. */
  width: number;
  height: number;
  /** Quarter turns clockwise that the packer gave them, from 0 to 3. */
  turns: number;
  /** What was trimmed off the left and the top. */
  left: number;
  top: number;
  /** The picture's size before it was trimmed. */
  sourceWidth: number;
  sourceHeight: number;
}

/** One picture of an atlas. */
export interface FrameData extends Packing {
  name: string;
  /** An index into `pages`. */
  page: number;
  /** From 0 to 1 across the untrimmed picture. */
  pivotX: number;
  pivotY: number;
  borders: Borders | null;
}

/** One image of an atlas. */
export interface AtlasPageData {
  /** The path of the file that describes this page. */
  file: string;
  /** The image's path. Empty if the file does not name one. */
  image: string;
  filter: 'nearest' | 'linear';
  mipmaps: boolean;
  /** Whether the image's colours are already multiplied by its alpha. */
  premultiplied: boolean;
}

/** A named sequence of frames. */
export interface AnimationData {
  /** Indices into `frames`. */
  frames: number[];
  /** Seconds for each of them. */
  durations: number[];
  mode: 'loop' | 'once' | 'ping-pong';
}

/** What an atlas's files say. */
export interface AtlasData {
  pages: AtlasPageData[];
  /** No two have the same name. */
  frames: FrameData[];
  /** By name. An error stands for an animation that the file declares but does not have the frames for. */
  animations: Map<string, AnimationData | Error>;
}
