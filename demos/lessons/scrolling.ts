// A fox runs through a level 2,400 tiles long, and jumps when it meets a wall or when you tap.

import { Animation, Body, Camera2D, createTileMap, Parallax, Screen, SpriteBatcher, Vector2 } from 'glgame';
import { foxFrames, hills, tiles } from './art.js';
import { isBroken, play, show } from './lesson.js';

const LEVEL = [
  '                  $ $   ',
  '           $$    """"   ',
  '    $ $   """" ""####   ',
  '""""""""""####"######"""',
  '########################',
].map((row) => row.repeat(100));

class Run extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  running = new Animation(0.15, foxFrames(this.graphics));
  hills = hills(this.graphics);
  background = new Parallax([
    { region: this.hills, depth: 8, width: 32, height: 8, tint: 0x9cc8ee },
    { region: this.hills, depth: 3, width: 22, height: 5.5, tint: 0x6aa9b8 },
  ]);
  tiles = tiles(this.graphics);
  map = createTileMap(this.graphics, LEVEL, {
    legend: { '"': this.tiles[0], '#': this.tiles[1], $: { region: this.tiles[2], shape: null } },
  });
  ground = this.map.getTileLayer('tiles');
  fox = new Body({ tiles: this.ground }, 2, 3, 0.8, 1);
  point = new Vector2();
  time = 0;
  frames = 0;
  pose = this.running.frames[0];
  poseBegan = 0;

  update(deltaTime: number) {
    const { fox } = this;
    this.time += deltaTime;
    fox.beginStep();
    fox.acceleration.y = -30;
    fox.velocity.x = 4;
    if (fox.onFloor && (fox.onRightWall || this.game.getInput().isPressed('Touch'))) fox.velocity.y = 10;
    fox.update(deltaTime);
    if (fox.position.y < -5) fox.teleport(2, 3);
    this.camera.position.x = Math.max(8, fox.position.x + 3);
    // #region solution

    const cell = this.ground.worldToCell(fox.position, this.point);
    if (this.ground.getTile(cell.x, cell.y)?.type === '$') this.ground.setTile(cell.x, cell.y, null);
    // #endregion
  }

  present(_deltaTime: number, alpha: number) {
    const { batcher } = this;
    this.graphics.clear(0xc9e9ff);
    this.camera.setViewportAndMatrices(alpha);
    batcher.beginBatch();
    this.background.draw(batcher, this.camera);
    batcher.endBatch();

    let sprites = 0;
    if (isBroken('everyTile')) {
      // The wrong way: a sprite for each tile of the level, in view or not.
      batcher.beginBatch();
      this.ground.forEachTile((column, row, { region }) => {
        batcher.drawSprite(column + 0.5, row + 0.5, 1, 1, region);
        sprites++;
      });
      batcher.endBatch();
    } else {
      this.ground.draw();
    }
    show('sprites', sprites);

    // The wrong way is to take the next pose on every frame.
    this.frames++;
    const pose = isBroken('posePerFrame') ? this.running.frames[this.frames % 4] : this.running.getKeyFrame(this.time);
    if (pose !== this.pose) {
      show('held', this.frames - this.poseBegan);
      this.pose = pose;
      this.poseBegan = this.frames;
    }
    const { x, y } = this.fox.interpolatedPosition(alpha, this.point);
    batcher.beginBatch();
    batcher.drawSprite(x - 0.3, y + 0.25, 1.5, 1.5, pose);
    batcher.endBatch();
  }
}

await play(Run);
