// A bench for the collision code. Drag a shape by its body, and aim it by its dot.
// Red shows the shortest way out of an overlap. The ray and the two orange probes stop at what they hit first.

import { Camera2D, CheckCollision, Contact, GLGame, Hit, lerp, Ray, Rectangle, Screen, Vector2, Wheel } from 'glgame';
import { paintShape } from '../paintShape.js';
import { Crowd } from './Crowd.js';
import { Pen } from './Pen.js';
import { createPieces, type Piece } from './Piece.js';

/** How near a finger must land to take hold of a dot, in world units. */
const GRIP = 0.6;
const RED = 0xff5c5c;

export class Collisions extends GLGame {
  getStartScreen(): Screen {
    return new BenchScreen(this);
  }

  /** Hot reload keeps the pieces. Replaying minutes of 3,000 balls to get them back would take seconds. */
  override takeSnapshot(): Vector2[][] | undefined {
    return (this.getCurrentScreen() as BenchScreen | null)?.pieces.map(({ position, arm }) => [position, arm]);
  }

  override restoreSnapshot(places: Vector2[][]): void {
    for (const [i, piece] of (this.getCurrentScreen() as BenchScreen).pieces.slice(0, places.length).entries()) {
      piece.position.copy(places[i][0]);
      piece.arm.copy(places[i][1]);
      piece.place();
    }
  }
}

export class BenchScreen extends Screen {
  readonly graphics = this.game.getGraphics();
  readonly camera = new Camera2D(this.graphics, 12, 12, { scaling: 'expand' });
  readonly view = this.centreView();
  readonly pieces = createPieces();
  readonly crowd = new Crowd(3000, this.view, this.game.getRandom());
  readonly switches = [
    { label: 'B: balls', key: 'KeyB', on: true, box: new Rectangle() },
    { label: 'G: grid', key: 'KeyG', on: false, box: new Rectangle() },
  ];
  /** What each pointer holds: the vector that it moves, and that vector's offset from the pointer. */
  readonly grips = new Map<number, { moved: Vector2; offset: Vector2 }>();
  readonly pointer = new Vector2();

  readonly pen = new Pen(this.graphics);
  readonly disc = paintShape(this.graphics, () => 1);
  readonly contact = new Contact();
  readonly hit = new Hit();
  readonly ray = new Ray();
  readonly normal = new Vector2();

  centreView(): Rectangle {
    this.camera.position.set(0, 0);
    return this.camera.visibleBounds(new Rectangle());
  }

  update(deltaTime: number): void {
    const input = this.game.getInput();
    const { pointer, view, switches, crowd } = this;
    this.camera.visibleBounds(view);
    for (const [i, item] of switches.entries()) {
      item.box.set(i * 3.2 - 3.1, view.y + 0.25, 3, 0.9);
      if (input.isJustPressed(item.key)) item.on = !item.on;
    }
    for (const event of input.getTouchEvents()) {
      this.camera.touchToWorld(event, pointer);
      const grip = this.grips.get(event.pointer);
      if (event.type === 'down') this.takeHold(event.pointer);
      else if (event.type === 'move') grip?.moved.copy(pointer).add(grip.offset);
      else this.grips.delete(event.pointer);
    }
    for (const { y } of Wheel.of(input).getEvents()) this.pieceUnderPointer()?.arm.rotate(-y / 400);
    for (const piece of this.pieces) piece.place();

    if (!switches[0].on) return;
    crowd.update(deltaTime, view);
    for (const { shape, probe } of this.pieces) if (!probe) crowd.bounceOff(shape);
  }

  pieceUnderPointer(): Piece | undefined {
    const { pointer } = this;
    return this.pieces.findLast(
      ({ shape, position }) => CheckCollision.pointIn(shape, pointer) || position.distance(pointer) < GRIP,
    );
  }

  takeHold(finger: number): void {
    const { pointer } = this;
    const pressed = this.switches.find(({ box }) => CheckCollision.pointInRectangle(box, pointer));
    const aimed = this.pieces.findLast(({ position, arm }) => position.clone().add(arm).distance(pointer) < GRIP);
    const moved = aimed?.arm ?? this.pieceUnderPointer()?.position;
    if (pressed) pressed.on = !pressed.on;
    else if (moved) this.grips.set(finger, { moved, offset: moved.clone().subtract(pointer) });
  }

  present(_deltaTime: number, alpha: number): void {
    const { pen, view, switches, crowd } = this;
    const { batcher, shapes } = pen;
    this.graphics.clear(0x14161f);
    this.camera.setViewportAndMatrices();
    batcher.beginBatch();
    if (switches[1].on) crowd.grid.forEachCell(this.drawCell);
    for (const { x, y, radius, previous, heat } of switches[0].on ? crowd.balls : []) {
      const size = radius * 2;
      batcher.drawSprite(
        lerp(previous.x, x, alpha),
        lerp(previous.y, y, alpha),
        size,
        size,
        this.disc,
        0,
        0xa5c8ff,
        0.4 + heat * 0.6,
      );
    }
    for (const { shape, color, probe } of this.pieces) pen.fill(shape, color, probe ? 0.9 : 0.7);
    for (const piece of this.pieces) {
      const { position, arm, color, probe } = piece;
      shapes.drawLine(position.x, position.y, position.x + arm.x, position.y + arm.y, 0.025, color, 0.5);
      shapes.fillCircle(position.x + arm.x, position.y + arm.y, 0.16, color);
      if (probe) this.drawSweep(piece);
      else this.drawContacts(piece);
    }

    const top = view.y + view.height;
    shapes.fillRectangle(view.x, top - 1.35, view.width, 1.35, 0x0b0c12, 0.85);
    pen.write('Drag a shape, or its dot', 0, top - 0.42, 0xffffff);
    pen.write(
      switches[0].on ? `${crowd.balls.length} balls, ${`${crowd.pairs}`.padStart(3)} near pairs` : 'Red is the way out',
      0,
      top - 0.95,
      0x8d99b8,
    );
    for (const { box, on, label } of switches) {
      pen.fill(box, on ? 0x3b5bdb : 0x2a2e3f, 1);
      pen.write(label, box.x + box.width / 2, box.y + box.height / 2, 0xffffff);
    }
    batcher.endBatch();
  }

  readonly drawCell = ({ x, y, width, height }: Readonly<Rectangle>): void => {
    this.pen.shapes.fillRectangle(x + 0.015, y + 0.015, width - 0.03, height - 0.03, 0x5c7cfa, 0.16);
  };

  /** Shows how `piece` would leave each solid that comes before it in the list. */
  drawContacts(piece: Piece): void {
    const { contact, pen } = this;
    for (const other of this.pieces) {
      if (other === piece) return;
      if (other.probe || !CheckCollision.overlap(piece.shape, other.shape, contact)) continue;
      const { normal, depth } = contact;
      pen.fill(piece.shape, RED, 0.25, normal.x * depth, normal.y * depth);
      pen.arrow(piece.position.x, piece.position.y, normal, depth, RED);
    }
  }

  /** Shows how far a probe gets toward its dot, and the normal of what stops it. */
  drawSweep({ shape, position, arm, color }: Piece): void {
    const { hit, normal, pen } = this;
    const isRay = 'radius' in shape && shape.radius === 0;
    this.ray.set(position.x, position.y, arm.x, arm.y);
    let time = 1;
    for (const other of this.pieces) {
      if (other.probe) continue;
      const met = isRay
        ? CheckCollision.castRay(this.ray, other.shape, hit)
        : CheckCollision.sweep(shape, arm, other.shape, hit);
      if (!met || hit.time >= time) continue;
      time = hit.time;
      normal.copy(hit.normal);
    }
    const x = position.x + arm.x * time;
    const y = position.y + arm.y * time;
    pen.shapes.fillCircle(position.x, position.y, 0.2, color);
    pen.shapes.drawLine(position.x, position.y, x, y, 0.06, color);
    pen.fill(shape, color, 0.5, arm.x * time, arm.y * time);
    if (time < 1) pen.arrow(x, y, normal, 0.9, 0xffffff);
  }
}
