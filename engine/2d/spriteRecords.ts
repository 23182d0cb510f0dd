// The layout of a batch, shared by the code that writes it, the code that sends it and shaders/sprite.vert.
//
// Each sprite is a record: eight words, a word being a number of 32 bits. Small numbers share the last one.
//
//                 0   1   2      3       4      5        6                  7
//     sprite      x   y   width  height  angle  opacity  0x00RRGGBB         flags
//     triangle    x0  y0  x1     y1      x2     y2       0xAARRGGBB         flags
//
//     flags       bits 0–11: the region's entry    12–19: flash    20: is a triangle    21: is joined
//                 22: is additive                  24–27: texture unit
//
// A triangle that is joined takes (x1, y1) of the next record as a fourth corner. That is how strips are made.
//
// What is the same for all sprites of a region (its place in the texture, its pivot) is written once, as an entry of
// twelve floats in a table behind the records. TextureRegion.describe gives their meaning.

/** Words in a record. */
export const RECORD_WORDS = 8;
/** Floats in an entry of the table. */
export const ENTRY_FLOATS = 12;
/** Records in a full buffer. At four vertices each, 16-bit indices still reach them all. */
export const MAX_RECORDS = 16000;
/** Entries in a full table. Entry 0 is never used: it stands for "not listed". */
export const MAX_ENTRIES = 4096;
/** Where flash sits in the flags. */
export const FLASH_SHIFT = 12;
/** The flag of a triangle. */
export const TRIANGLE = 1 << 20;
/** The flag of a triangle that is joined to the next. */
export const JOINED = 1 << 21;
/** Where the flag of an additive sprite sits. */
export const ADDITIVE_SHIFT = 22;
/** Where the texture unit sits in the flags. */
export const UNIT_SHIFT = 24;
/** The textures that WebGL2 promises a fragment shader. The records go on the unit after them. */
export const UNITS = 16;
/** The units that sprites may use under a custom shader. The rest are for its own samplers. */
export const SHADED_UNITS = 8;
