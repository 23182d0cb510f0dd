// A named part of a model, such as a wheel, that game code can turn, move, scale and hide.
//
// What the game sets goes on top of where the file, or an animation, puts the node:
//
//     to the model ◄─ parent ◄─ offset ◄─ turn and scale about the pivot ◄─ the file's matrix ◄─ the node's meshes
//
// So turns are about the parent's axes. All four wheels of a car then roll about the same x, however the artist
// happened to turn each one into place.

import type { ModelNodeData } from '../../formats/model/ModelData.js';
import { poseToMatrix } from '../../formats/model/transforms.js';
import { Matrix4 } from '../../math/Matrix4.js';
import type { Point3 } from '../../math/points3.js';
import { Adjustment } from './Adjustment.js';

/** How a node tells its model of a change, and has it bring the matrices up to date. */
export interface Posing {
  /** @internal */
  poseChanged: boolean;
  /** @internal */
  updatePose(): void;
}

/** One node of one Model. Its copies have nodes of their own. */
export class ModelNode {
  /** As in the modelling tool. It may be empty, or the same as another's. */
  readonly name: string;
  /** The node that it moves with. */
  readonly parent: ModelNode | null;
  /** The point that it turns and scales about, in its own space. Change it before `setRotation` or `setScale`. */
  readonly pivot: Point3;
  /** Translation, quaternion and scale, for animations to change. Null if none can. @internal */
  readonly animatedPose: Float64Array | null;
  /** `matrix`, without bringing it up to date. @internal */
  readonly toModel = new Matrix4();
  /** Whether it and all its parents are visible. @internal */
  isDrawn = true;

  readonly #model: Posing;
  readonly #data: ModelNodeData;
  readonly #local: Matrix4;
  /** Null until the game sets anything. */
  #own: Adjustment | null = null;
  #visible = true;

  /** Made by Model. */
  constructor(model: Posing, data: ModelNodeData, parent: ModelNode | null) {
    const [x, y, z] = data.pivot ?? [0, 0, 0];
    this.name = data.name;
    this.parent = parent;
    this.pivot = [x, y, z];
    this.animatedPose = data.pose ? Float64Array.from(data.pose) : null;
    this.#model = model;
    this.#data = data;
    this.#local = new Matrix4().copy(data.matrix);
  }

  /** From the node's space to the model's, as it is posed now. Use it to put a sword in a hand. Do not change it. */
  get matrix(): Matrix4 {
    this.#model.updatePose();
    return this.toModel;
  }

  /** False hides it and all that is in it. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#model.poseChanged = true;
  }

  /** Moves it from where the file has it, along its parent's axes. */
  setOffset(x: number, y: number, z: number): this {
    const { pose } = this.#change();
    pose[0] = x;
    pose[1] = y;
    pose[2] = z;
    return this;
  }

  /** Turns it from where the file has it, in radians: about z, then x, then y. So a wheel rolls, and is then steered. */
  setRotation(x: number, y: number, z: number): this {
    const { angles } = this.#change();
    angles[0] = x;
    angles[1] = y;
    angles[2] = z;
    return this;
  }

  /** Stretches it along each axis, or all by `x`, from the size that the file has. */
  setScale(x: number, y = x, z = x): this {
    const { pose } = this.#change();
    pose[7] = x;
    pose[8] = y;
    pose[9] = z;
    return this;
  }

  /** Undoes what animations did. @internal */
  restPose(): void {
    this.animatedPose?.set(this.#data.pose as readonly number[]);
  }

  /** Works out `toModel` and `isDrawn`, which its parent must have done first. @internal */
  placeNode(): void {
    const { toModel, parent } = this;
    const local = this.#local;
    this.isDrawn = this.#visible && (parent?.isDrawn ?? true);
    if (this.animatedPose) poseToMatrix(this.animatedPose, local);
    if (parent) toModel.copy(parent.toModel);
    else toModel.identity();
    if (this.#own) toModel.multiply(this.#own.matrixAbout(this.pivot, local));
    toModel.multiply(local);
  }

  #change(): Adjustment {
    this.#model.poseChanged = true;
    this.#own ??= new Adjustment();
    return this.#own;
  }
}
