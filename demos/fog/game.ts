// Light and fog, with a control for every term of their equations. Drag to look round.

import {
  Camera3D,
  type Fog,
  GLGame,
  type Light,
  lerpColor,
  Matrix4,
  MeshBatcher,
  OrbitControl,
  Screen,
  UI,
} from 'glgame';
import { Avenue } from './Avenue.js';
import { Panel } from './Panel.js';

const DEGREE = Math.PI / 180;
/** How far the lamp is from the middle of the dais, in world units. */
const LAMP_DISTANCE = 4.6;
/** In UI units. */
const TALLEST_PAGE = 340;
const LAMP = { unlit: true, color: 0xfff6d0 };

const grey = (brightness: number): number => lerpColor(0, 0xffffff, brightness);

/** The one screen. */
export class FogScreen extends Screen {
  readonly panel = new Panel();
  readonly ui = new UI(this, { theme: { textSize: 20, panelOpacity: 0.85 } });
  readonly camera = new Camera3D(this.game.getGraphics(), 1, 0.3, 300);
  readonly light = {
    type: 'directional' as Light['type'],
    position: [0, 0, 0],
    direction: [0, 0, 0],
    attenuation: [1, 0, 0],
    diffuse: 0,
    specular: 0,
    cutoff: 0,
    exponent: 0,
  };
  readonly lighting = { ambient: 0, lights: [this.light], fog: null as Fog | null };

  readonly #fog = { mode: 'exp' as Fog['mode'], color: 0, start: 0, end: 0, density: 0 };
  readonly #orbit = new OrbitControl(this.camera, this.game.getInput());
  readonly #batcher = new MeshBatcher(this.game.getGraphics());
  readonly #avenue = new Avenue(this.game.getGraphics());
  readonly #matrix = new Matrix4();
  /** How far the panel is pinned above the bottom, or −1 if it is at the side. */
  #raised = Number.NaN;
  #time = 4.5;

  constructor(game: GLGame) {
    super(game);
    this.camera.position = [2.2, 3.6, 10.5];
    this.camera.target = [0, 2, 0];
    this.#orbit.minDistance = 5;
    this.#orbit.maxDistance = 40;
    this.update(0);
  }

  update(deltaTime: number): void {
    const { camera } = this;
    this.#time += deltaTime;
    this.panel.refresh();
    this.#readPanel();
    this.#layOut();
    this.#orbit.update();
    // Keep the eye out of the ground.
    while (camera.position[1] < 0.6) camera.orbit(0, 0.002);
  }

  present(_deltaTime: number, alpha: number): void {
    const batcher = this.#batcher;
    const { type, position } = this.light;
    this.game.getGraphics().clear(this.#fog.color);
    this.camera.setViewportAndMatrices(alpha);
    batcher.beginBatch(this.lighting);
    this.#avenue.draw(batcher, this.#time + alpha / this.game.stepsPerSecond);
    const lamp = this.#matrix.identity().translate(position[0], position[1], position[2]).scale(0.3);
    if (type !== 'directional') batcher.drawMesh(this.#avenue.ball, LAMP, lamp);
    batcher.endBatch();
    this.ui.draw();
  }

  /** Turns the settings into a fog, a light and a material. */
  #readPanel(): void {
    const { panel, light, lighting } = this;
    const fog = this.#fog;
    const day = panel.daylight.value * 2;
    fog.color = day < 1 ? lerpColor(0x05060f, 0x8c9cc8, day) : lerpColor(0x8c9cc8, 0xffe8d0, day - 1);
    fog.start = panel.start.value;
    fog.end = panel.end.value;
    fog.density = panel.density.value;
    if (panel.mode.value !== 'none') fog.mode = panel.mode.value;
    lighting.fog = panel.mode.value === 'none' ? null : fog;
    lighting.ambient = grey(panel.ambient.value);

    const { direction, position, attenuation } = light;
    const bearing = panel.bearing.value * DEGREE;
    const height = panel.height.value * DEGREE;
    direction[0] = -Math.sin(bearing) * Math.cos(height);
    direction[1] = -Math.sin(height);
    direction[2] = -Math.cos(bearing) * Math.cos(height);
    for (let i = 0; i < 3; i++) position[i] = this.camera.target[i] - direction[i] * LAMP_DISTANCE;
    attenuation[0] = panel.constant.value;
    attenuation[1] = panel.linear.value;
    attenuation[2] = panel.quadratic.value;
    light.type = panel.type.value;
    light.diffuse = grey(panel.diffuse.value);
    light.specular = grey(panel.specular.value);
    light.cutoff = panel.cutoff.value * DEGREE;
    light.exponent = panel.exponent.value;

    const { glaze } = this.#avenue;
    glaze.shininess = panel.shininess.value;
    glaze.emissive = grey(panel.emissive.value);
    glaze.opacity = panel.opacity.value;
  }

  /** Puts the panel below or beside the shapes. An area that overhangs the surface moves them clear of it. */
  #layOut(): void {
    const { width, height } = this.game.getGraphics();
    const { area } = this.camera;
    const upright = height > width;
    const { menu } = this.panel;
    // The pages differ in height, and the tabs at the top must not move from under a finger.
    menu.measure();
    const raised = upright ? TALLEST_PAGE - menu.height : -1;
    if (raised !== this.#raised) this.ui.add(menu, upright ? 'bottom' : 'top-right', 0, Math.max(raised, 0));
    this.#raised = raised;
    area.x = upright ? 0 : -Math.min(400 / width, 0.5);
    area.width = 1 - area.x;
    area.height = upright ? 1.3 : 1;
    this.camera.verticalFieldOfView = upright ? 1.7 : 0.9;
  }
}

/** The demo. */
export class FogDemo extends GLGame {
  getStartScreen(): FogScreen {
    return new FogScreen(this);
  }
}
