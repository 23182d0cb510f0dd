// glgame/ui: widgets that the engine draws, text entry, and on-screen controls.

export { Button, type ButtonOptions } from './Button.js';
export { Label, type LabelOptions } from './Label.js';
export { Menu, type MenuOptions } from './Menu.js';
export type { Painter } from './Painter.js';
export { ScrollMenu } from './ScrollMenu.js';
export { Slider, type SliderOptions } from './Slider.js';
export { TextField, type TextFieldOptions } from './TextField.js';
export { Toggle } from './Toggle.js';
export { TouchButton } from './TouchButton.js';
export type { TouchControlOptions } from './TouchControl.js';
export { type StickActions, TouchStick } from './TouchStick.js';
export { DEFAULT_THEME, type Theme } from './theme.js';
export { type Anchor, UI, type UIOptions } from './UI.js';
export { type Box, type Caption, Widget, type WidgetOptions } from './Widget.js';
