// A page opened straight from the disk may load neither modules nor assets. A plain script like this one still runs.
if (location.protocol === 'file:') {
  document.body.style.cssText = 'box-sizing: border-box; padding: 2em';
  document.body.textContent =
    'This page needs a web server. Run npm start in the glgame folder, and open the address that it prints.';
}
