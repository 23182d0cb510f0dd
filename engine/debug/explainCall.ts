// Why a draw call ended where it did. One call can draw any amount, as long as WebGL's state stays the same. So the
// reason is always to be found in what differs between a call and the next.

import { ENTRY_FLOATS, MAX_ENTRIES, MAX_RECORDS, RECORD_WORDS } from '../2d/spriteRecords.js';
import type { DrawCall } from './captureFrame.js';
import { counted } from './dom.js';

/** The cause in a few words, and then in full, with the cure where there is one. */
export type Reason = [brief: string, full: string];

/** What a call draws, in a few words. A glyph, or a piece of a shape, counts as a sprite. */
export function describeCall({ kind, vertices, instances, lines, uniforms }: DrawCall): string {
  if (kind === 'sprites') return counted(vertices / 6, 'sprite');
  if (kind === 'tiles') return 'A block of tiles';
  if (kind === 'custom') return counted(vertices, 'vertex', 'vertices');
  // An instance is a row of copies of the mesh, and `run` holds how many.
  const meshes = instances * Number(String(uniforms.get('run')).split(',')[1]);
  return `${counted(meshes, 'mesh', 'meshes')}, ${lines ? counted(vertices / 2, 'line') : counted(vertices / 3, 'triangle')}`;
}

/** Why `calls[index]` did not go on to draw more. */
export function explainCall(calls: readonly DrawCall[], index: number): Reason {
  const call = calls[index];
  const next: DrawCall | undefined = calls[index + 1];
  const together = next?.sending === call.sending;
  if (call.kind === 'custom') return ['own WebGL', "The game's own WebGL code made this call."];
  if (call.kind === 'tiles') {
    return together
      ? ['next block', 'Each block of cells in view has a texture of its own, and so a draw call of its own.']
      : ['end of layer', "That was the layer's last block in view. A tile layer never shares a draw call."];
  }
  if (call.kind === 'meshes') return together ? explainMeshes(call, next) : explainEnd(call, next);
  if (together) {
    return [
      'out of texture units',
      'The next sprite needed one more texture than a draw call can use. Pack them in an atlas.',
    ];
  }
  return call.early ? explainFlush(calls, index) : explainEnd(call, next);
}

/** For a call of a MeshBatcher that is not its batch's last. */
function explainMeshes(call: DrawCall, next: DrawCall): Reason {
  if (!next.rebound) {
    return ['whole rows', 'Copies of a small mesh are drawn in whole rows. Those left over take one more call.'];
  }
  if (call.blend !== 'no') {
    return [
      'depth order',
      'Blended meshes are drawn from far to near, and the next nearest has another mesh or material.',
    ];
  }
  if (next.blend !== 'no')
    return ['last opaque', 'That was the last of the opaque meshes. The blended ones come after them.'];
  const differs = (name: string): boolean => next.uniforms.get(name) !== call.uniforms.get(name);
  if (differs('picture')) return ['new texture', 'The next material has another texture.'];
  if (differs('material') || next.shader !== call.shader) {
    return ['new material', 'The next material differs in more than colour, or its mesh needs another shader.'];
  }
  if (next.mirrored !== call.mirrored) {
    return ['mirrored', 'A mirrored matrix turns triangles inside out, so those meshes are drawn apart from the rest.'];
  }
  return ['new mesh', 'Every copy of this mesh with this material was drawn. Next comes another mesh.'];
}

/** For sprites that were drawn while their batch stayed open. */
function explainFlush(calls: readonly DrawCall[], index: number): Reason {
  const call = calls[index];
  const next = calls[index + 1] ?? call;
  let records = 0;
  for (let i = index; calls[i]?.sending === call.sending; i--) records += calls[i].vertices / 6;
  if (records === MAX_RECORDS) return ['buffer full', `The buffer was full, at ${counted(MAX_RECORDS, 'sprite')}.`];
  if (call.texels * 4 >= records * RECORD_WORDS + MAX_ENTRIES * ENTRY_FLOATS) {
    return ['table full', `The table of regions was full, at ${counted(MAX_ENTRIES - 1, 'region')}.`];
  }
  if (next.clip !== call.clip) return ['clip changed', 'A clip was pushed or popped, and a draw call has only one.'];
  if (next.kind === 'sprites') {
    if (next.shader !== call.shader) {
      return ['shader changed', "The next sprite's texture is drawn with another shader. Draw like with like."];
    }
    const uniform = changedUniform(call, next);
    if (uniform)
      return ['uniform changed', `The shader's uniform "${uniform}" was set, and a draw call has one value of it.`];
  }
  if (next.painted && next !== call) {
    return ['texture updated', 'A DynamicTexture was updated, and the sprites before that had to show its old pixels.'];
  }
  if (next.view !== call.view) {
    return ['stretched', 'A transform that scales one way more than the other was pushed or popped.'];
  }
  return ['flush()', 'flush() was called, by the game or for a change that no later sprite of the batch needed.'];
}

/** For the last call of a batch: would anything have ended it, if `endBatch` had not? */
function explainEnd(call: DrawCall, next?: DrawCall): Reason {
  // A MeshBatcher's flush cannot be told from its endBatch.
  const ending = call.kind === 'meshes' ? 'The batch was ended or flushed.' : 'endBatch() was called.';
  const because = (brief: string, full: string): Reason => [brief, `${ending} ${full}`];
  if (!next) return because('end of frame', 'Nothing more was drawn in this frame.');
  if (next.target !== call.target) {
    return because('new target', `What comes next is drawn on ${next.target ? 'a render target' : 'the canvas'}.`);
  }
  if (next.kind !== call.kind) {
    const other = next.kind === 'custom' ? "the game's own WebGL calls" : next.kind;
    return because('new renderer', `Next come ${other}, which are drawn by other code.`);
  }
  if (next.view !== call.view) return because('new camera', 'The next batch is seen through another camera.');
  if (call.kind === 'meshes')
    return because('end of batch', 'The next has lights and fog of its own, and is sorted by itself.');
  if (next.blend !== call.blend) return because('new blend', `The next batch has ${next.blend} blending.`);
  if (next.shader !== call.shader) return because('new shader', 'The next batch has another shader.');
  if (next.clip !== call.clip) return because('new clip', 'The next batch has another clip.');
  const uniform = changedUniform(call, next);
  if (uniform) return because('new uniform', `The next batch has another value of the uniform "${uniform}".`);
  return because('could merge', 'The next batch has the same camera, blend and shader, so the two could be one.');
}

function changedUniform(call: DrawCall, next: DrawCall): string | undefined {
  return [...call.uniforms].find(([name, value]) => next.uniforms.get(name) !== value)?.[0];
}
