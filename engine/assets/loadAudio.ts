// From audio files to Sound and Music.
//
// No one compressed format plays in every browser, so a game may list several. They are tried in order, by really
// decoding them: a browser's own word on what it can play is only ever "maybe" or "probably".

import { Music } from '../audio/Music.js';
import { Sound } from '../audio/Sound.js';
import { speakersOf } from '../audio/Speakers.js';
import { withPath } from '../files/FileIO.js';
import type { Asset } from '../files/LoadCache.js';
import { firstThatLoads } from '../formats/references.js';
import type { GLGame } from '../game/GLGame.js';

const UNDECODABLE = 'this browser cannot decode it as audio. It is damaged, or needs an MP3 or AAC beside it.';

/** Loads a short effect from the first of `paths` that works. Headless, the file need only exist. */
export function loadSound(game: GLGame, paths: string | readonly string[]): Promise<Sound> {
  return loadFirst(game, 'sound', paths, async (path) => {
    const bytes = await game.getFileIO().readAsset(path);
    const speakers = speakersOf(game.getAudio());
    const decoding = speakers?.context.decodeAudioData(bytes.buffer).catch(() => {
      throw new Error(UNDECODABLE);
    });
    return new Sound(speakers, (await withPath(path, () => decoding)) ?? null);
  });
}

/** Opens a piece of music from the first of `paths` that works. It resolves early: the rest streams as it plays. */
export function loadMusic(game: GLGame, paths: string | readonly string[]): Promise<Music> {
  const files = game.getFileIO();
  return loadFirst(game, 'music', paths, async (path) => {
    const element = speakersOf(game.getAudio()) && (await openStream(files.resolve(path)));
    // Asked again, since the game may have finished meanwhile.
    const speakers = speakersOf(game.getAudio());
    if (element) return new Music(speakers, element);
    // An element does not say why it failed. Reading the file tells a missing one from an undecodable one.
    await files.readAsset(path);
    return withPath(path, () => {
      if (speakers) throw new Error(UNDECODABLE);
      return new Music(null, null);
    });
  });
}

/** An element that is ready to play `url`, or null if it cannot. */
function openStream(url: URL): Promise<HTMLAudioElement | null> {
  return new Promise((resolve) => {
    const element = new Audio();
    // Without this, Web Audio gets only silence from a file on another site.
    element.crossOrigin = 'anonymous';
    // Phones fetch no more than the metadata until the first gesture, so waiting for more would hang.
    element.onloadedmetadata = () => resolve(element);
    element.onerror = () => resolve(null);
    element.src = url.href;
    element.load();
  });
}

async function loadFirst<T extends Asset>(
  game: GLGame,
  kind: string,
  paths: string | readonly string[],
  load: (path: string) => Promise<T>,
): Promise<T> {
  const files = game.getFileIO();
  const list = [paths].flat();
  const explain = (causes: string[]): string =>
    causes.join('\n') || `Cannot load a ${kind}: the list of paths is empty.`;
  const key = [kind, ...list.map((path) => files.resolve(path))].join();
  return files.loads.share(key, () => firstThatLoads(list, load, explain));
}
