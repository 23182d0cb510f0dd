// The look of the tools. It lives in a shadow root, where it neither reaches the page nor is reached by it.

/** The panel is a card at the right, or a sheet at the bottom of an upright phone. */
export const PANEL_STYLE = `
:host { all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none; color-scheme: dark;
  color: #e9ecf5; font: 13px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; --control: 30px }
* { box-sizing: border-box; margin: 0; min-width: 0; accent-color: #74c0fc }
[hidden] { display: none !important }
.cover { position: absolute; object-fit: contain }
.stage { position: absolute; inset: 0; display: flex; padding: 12px 364px 12px 12px; background: #0b0c12;
  pointer-events: auto }
.stage canvas { margin: auto; max-width: 100%; max-height: 100%; outline: 1px solid #343a50;
  background: repeating-conic-gradient(#23273a 0 25%, #171a27 0 50%) 0 0 / 16px 16px }
.panel { position: absolute; top: 12px; right: max(12px, env(safe-area-inset-right)); width: 340px;
  max-height: calc(100% - 24px); display: flex; flex-direction: column; gap: 8px; padding: 10px; pointer-events: auto;
  border: 1px solid #343a50; border-radius: 12px; background: #14161f; box-shadow: 0 6px 24px #0006;
  touch-action: manipulation }
section { display: flex; flex-direction: column; gap: 8px; min-height: 0; overflow: auto; overscroll-behavior: contain }
.row { display: flex; flex: none; gap: 6px; align-items: center }
.row > :is(b, [type=range], .gap), nav button { flex: 1 }
.fill button { flex: auto }
button, select { height: var(--control); min-width: var(--control); padding: 0 9px; border: 0; border-radius: 7px;
  background: #2a2f44; color: inherit; font: inherit; cursor: pointer; white-space: nowrap }
button:has(i) { flex: none; padding: 0 }
button:disabled { opacity: .4; cursor: default }
button:is([aria-pressed=true], [aria-current=true]) { background: #3b5bdb !important }
:focus-visible { outline: 2px solid #74c0fc; outline-offset: -2px }
i { display: block; width: 16px; height: 16px; margin: auto; background: currentColor }
[type=range] { height: var(--control); touch-action: none }
label { display: flex; gap: 5px; align-items: center }
nav.row { gap: 0; border-bottom: 1px solid #343a50 }
nav button { border-radius: 0; background: none; color: #a3abc4 }
nav button[aria-current=true] { background: none !important; color: #fff; box-shadow: 0 2px #74c0fc }
.graphs { display: grid; grid-template-columns: 1fr 1fr; gap: 6px }
figure { display: grid; grid-template-columns: auto 1fr; align-items: baseline; padding: 5px 8px 8px;
  border-radius: 7px; background: #ffffff0d }
figure:first-child, figure canvas, figure output { grid-column: 1 / -1 }
figure canvas { width: 100%; height: 28px; opacity: .75 }
output { min-height: 21px; font-size: 15px; font-weight: 600 }
small { font-size: 11px; text-align: right; white-space: nowrap }
figcaption, small, .facts { color: #a3abc4 }
.reason, .error { padding: 6px 9px; border-left: 3px solid #ffd43b; border-radius: 4px; background: #ffd43b1a }
.error { border-color: #ff8787; background: #ff87871f; overflow-wrap: anywhere }
.error:empty, .reason:empty { display: none }
.inspector .facts { flex: none; min-height: 2.8em }
.inspector .reason { flex: none; min-height: calc(2.8em + 12px) }
.calls { position: relative; min-height: var(--control); overflow: auto }
.calls button { display: grid; grid-template-columns: 2.2em auto 1fr; gap: 6px; align-items: center; width: 100%;
  background: none; text-align: left }
.calls span:last-child { overflow: hidden; text-align: right; text-overflow: ellipsis; opacity: .75 }
@media (hover: hover) { .panel button:enabled:hover { filter: brightness(1.25) } .calls button:hover { background: #2a2f44 } }
@media (pointer: coarse) { :host { --control: 38px } }
@media (max-height: 480px), (max-width: 600px) {
  .panel { gap: 6px }
  section { gap: 4px }
  figure { padding: 3px 8px 5px }
  figure canvas { height: 16px }
}
@media (max-width: 600px) and (orientation: portrait) {
  .panel { inset: auto 0 0; width: auto; max-height: 50%; border-width: 1px 0 0; border-radius: 14px 14px 0 0;
    padding-bottom: max(10px, env(safe-area-inset-bottom)) }
  .panel:has(.inspector:not([hidden])) { height: 50% }
  .stage { inset: 0 0 calc(50% - 14px); padding: 10px 10px 24px }
}`;
