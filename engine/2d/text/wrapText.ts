// Breaks text into lines greedily: each line takes as many words as fit, and a word too long for a line is cut.
//
// A line may break at spaces, which are then dropped; after a hyphen; and between Chinese or Japanese characters,
// except inside their punctuation. The rules are written here and not asked of the host, so all hosts break alike.

import { CHARACTER } from './Clusters.js';

const IDEOGRAPH = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}、。，！？）」』】]';
const OPENING = '[(\\[“‘（「『【]';
const CLOSING = '[\\p{M}\\s.,!?:;)\\]”’…、。，．！？：；）」』】ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]';
const SPACE = '[ \\t\\u200b\\u3000]';
/** The places between two characters where a line may break. */
const BREAKS = [
  `(?<=${SPACE})(?!${SPACE})`,
  '(?<=[\\p{L}\\p{M}][-–—])(?=\\p{L})',
  `(?<=${IDEOGRAPH})(?!${CLOSING})`,
  `(?<!${OPENING})(?=${IDEOGRAPH})(?!${CLOSING})`,
].join('|');

/** `text` in its composed form, with line feeds added so that each line `fits`, or is one character. */
export function wrapText(text: string, fits: (line: string) => boolean): string {
  const breaks = new RegExp(BREAKS, 'u');
  const characters = new RegExp(CHARACTER, 'gu');
  const lines: string[] = [];
  for (const paragraph of text.normalize().split(/\r?\n/)) {
    let line = '';
    const endLine = (): void => {
      if (line.trim()) lines.push(line.trimEnd());
      line = '';
    };
    for (const word of paragraph.split(breaks)) {
      // The spaces after a word may hang past the edge.
      const ink = word.trimEnd();
      if (!fits(line + ink)) endLine();
      if (line || fits(ink)) line += word;
      else {
        for (const [character] of ink.matchAll(characters)) {
          if (!fits(line + character)) endLine();
          line += character;
        }
        line += word.slice(ink.length);
      }
    }
    lines.push(line.trimEnd());
  }
  return lines.join('\n');
}
