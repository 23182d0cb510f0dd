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

/** `text` in its composed form, with line feeds added so that no line is over `width`, unless it is one character. */
export function wrapText(text: string, width: number, widthOf: (line: string) => number): string {
  const lines: string[] = [];
  for (const paragraph of text.normalize().split(/\r?\n/)) {
    // The spaces at the end of a line may hang past the edge.
    let line = paragraph.trimEnd();
    let used = widthOf(line);
    const lengthPerUnit = line.length / used;

    // With kerning, only a whole line can be measured exactly. To measure one again for each word would be slow, so as
    // many words are tried at once as the room that is left is likely to hold.
    const place = (pieces: string[], areWords: boolean): void => {
      for (let at = 0, daring = 1; at < pieces.length; ) {
        const room = (width - used) * lengthPerUnit * daring;
        let more = pieces[at];
        let end = at + 1;
        while (end < pieces.length && more.length + pieces[end].length <= room) more += pieces[end++];
        const needed = widthOf((line + more).trimEnd());
        if (needed > width && end > at + 1) {
          daring *= 0.8;
        } else if (needed > width && line && more.trim()) {
          if (line.trim()) lines.push(line.trimEnd());
          [line, used, daring] = ['', 0, 1];
        } else if (needed > width && areWords) {
          place(pieces[at++].match(new RegExp(CHARACTER, 'gu')) as string[], false);
        } else {
          [line, used, at] = [line + more, needed, end];
        }
      }
    };
    if (used > width) {
      [line, used] = ['', 0];
      place(paragraph.split(new RegExp(BREAKS, 'u')), true);
    }
    lines.push(line.trimEnd());
  }
  return lines.join('\n');
}
