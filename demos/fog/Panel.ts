// The controls: a page each for the fog, the light, how far the light reaches, and the surface that it falls on.

import { Label, Menu, Slider, type Widget } from 'glgame';
import { Choice } from './Choice.js';

const FORMULAS = {
  none: 'f = 1',
  linear: 'f = (end - z) / (end - start)',
  exp: 'f = e^-(density * z)',
  exp2: 'f = e^-(density * z)^2',
};

/** A slider that shows its value after its name. */
function term(name: string, value: number, min: number, max: number, step: number): Slider {
  const show = (): void => {
    slider.text = `${name} ${slider.value}`;
  };
  const slider = new Slider('', value, show, { min, max, step, height: 36 });
  show();
  return slider;
}

/** Every setting, as the widget that holds it. Angles are in degrees, and colours are brightnesses from 0 to 1. */
export class Panel {
  readonly page = new Choice(['Fog', 'Light', 'Reach', 'Surface'], 'Fog');

  readonly mode = new Choice(['none', 'linear', 'exp', 'exp2'], 'exp2');
  readonly formula = new Label(() => FORMULAS[this.mode.value], { color: 0xffc857 });
  readonly start = term('start', 8, 0, 40, 1);
  readonly end = term('end', 45, 1, 80, 1);
  readonly density = term('density', 0.03, 0, 0.2, 0.005);
  readonly daylight = term('colour', 0.5, 0, 1, 0.05);

  readonly type = new Choice(['directional', 'point', 'spot'], 'directional');
  readonly ambient = term('ambient', 0.3, 0, 1, 0.05);
  readonly diffuse = term('diffuse', 0.8, 0, 1, 0.05);
  readonly specular = term('specular', 0.7, 0, 1, 0.05);
  readonly bearing = term('bearing', 60, -180, 180, 10);
  readonly height = term('height', 40, 0, 90, 5);

  readonly sunNote = new Label('The sun reaches everywhere.\nTry a point or a spot.', { height: 56 });
  readonly constant = term('constant', 0.5, 0.1, 2, 0.1);
  readonly linear = term('linear', 0.02, 0, 0.5, 0.02);
  readonly quadratic = term('quadratic', 0.01, 0, 0.1, 0.005);
  readonly cutoff = term('cutoff', 45, 0, 90, 5);
  readonly exponent = term('exponent', 4, 0, 40, 1);

  readonly shininess = term('shininess', 40, 1, 128, 1);
  readonly emissive = term('emissive', 0, 0, 1, 0.05);
  readonly opacity = term('opacity', 1, 0, 1, 0.05);

  readonly menu = new Menu([], { width: 400 });

  /** Puts in the menu just what matters for the present page, fog mode and type of light. */
  refresh(): void {
    const page = this.page.value;
    const mode = this.mode.value;
    const type = this.type.value;
    this.menu.children.length = 0;
    this.#show(true, this.page);
    this.#show(page === 'Fog', this.mode, this.formula, this.daylight);
    this.#show(page === 'Fog' && mode === 'linear', this.start, this.end);
    this.#show(page === 'Fog' && mode.startsWith('exp'), this.density);
    this.#show(page === 'Light' || page === 'Reach', this.type);
    this.#show(page === 'Light', this.ambient, this.diffuse, this.specular, this.bearing, this.height);
    this.#show(page === 'Reach' && type === 'directional', this.sunNote);
    this.#show(page === 'Reach' && type !== 'directional', this.constant, this.linear, this.quadratic);
    this.#show(page === 'Reach' && type === 'spot', this.cutoff, this.exponent);
    this.#show(page === 'Surface', this.shininess, this.emissive, this.opacity);
  }

  #show(wanted: boolean, ...widgets: Widget[]): void {
    if (wanted) this.menu.children.push(...widgets);
  }
}
