// Two pictures in one viewer: with a slider, flickering, as their difference, or side by side. It needs viewer.js.
//
//   const comparison = new PictureComparison({label: 'Rock.mat', before, after, difference, names: ['Before', 'After'],
//                                             mode: 'slider', onMode(mode) {}, onPlace(text) {}, inList: true});
//   parent.append(comparison.node);        // CSS sets its height by --viewer-height
//   comparison.mode = 'flicker';           // a key of MODES
//   comparison.viewer.place = text;
//
// The pictures are `data:` addresses, and may differ in size. Without `difference` it is worked out. With only one of
// `before` and `after`, that one is shown. `ready` is a promise that they are on show.

class PictureComparison {
  static MODES = {slider: 'Slider', flicker: 'Flicker', difference: 'Difference', sides: 'Side by side'};

  constructor({label, before, after, difference, names = ['Before', 'After'], mode = 'slider', onMode, onPlace, inList = true}) {
    this.names = names;
    this.viewer = new PictureViewer({label, onPlace, inList});
    this.buttons = Object.entries(PictureComparison.MODES).map(([key, name]) => element('button', {value: key, onclick: () => {
      this.mode = key;
      onMode?.(key);
    }}, name));
    this.slider = element('input.split', {type: 'range', min: 0, max: 100, step: 0.5, value: 50,
                                          'aria-label': `Where ${names[0]} meets ${names[1]}`, oninput: () => this.split()});
    this.handle = this.newHandle();
    this.node = element('div.comparison', {role: 'group', 'aria-label': label},
      before && after ? element('div.toolbar', element('span.group', this.buttons), this.slider) : null, this.viewer.node);
    this.mode = mode;
    this.split();
    this.ready = Promise.all([before, after, difference].map(loadPicture)).then(pictures => {
      this.pictures = pictures;
      this.show();
    });
  }

  get mode() {
    return this.chosen;
  }

  set mode(wanted) {
    const mode = Object.hasOwn(PictureComparison.MODES, wanted) ? wanted : 'slider';
    if (mode === this.chosen)
      return;
    this.chosen = mode;
    for (const button of this.buttons)
      button.setAttribute('aria-pressed', button.value === mode);
    this.slider.hidden = mode !== 'slider';
    if (this.pictures)
      this.show();
  }

  split() {
    this.node.style.setProperty('--split', `${this.slider.value}%`);
  }

  newHandle() {
    const handle = element('div.handle', {
      onpointerdown: event => {
        event.stopPropagation();
        handle.setPointerCapture(event.pointerId);
      },
      onpointermove: event => {
        if (!handle.hasPointerCapture(event.pointerId))
          return;
        const {left, width} = this.viewer.room;
        this.slider.value = 100 * (event.clientX - left) / width;
        this.split();
      },
    });
    return handle;
  }

  subtract() {
    const [before, after] = this.pictures;
    const canvas = newCanvas(Math.max(before.naturalWidth, after.naturalWidth), Math.max(before.naturalHeight, after.naturalHeight));
    const context = canvas.getContext('2d');
    context.drawImage(before, 0, 0);
    context.globalCompositeOperation = 'difference';
    context.drawImage(after, 0, 0);
    return canvas;
  }

  show() {
    const sides = this.names.map((caption, index) => ({caption, picture: this.pictures[index]})).filter(side => side.picture);
    if (sides.length === 0)
      return;
    const describe = (x, y) => sides.filter(({picture}) => x < picture.naturalWidth && y < picture.naturalHeight)
      .map(({caption, picture}) => [` ${caption} `, describeColor(picture, x, y)]);
    const mode = this.node.dataset.mode = sides.length === 2 ? this.mode : 'sides';
    if (mode === 'difference')
      this.viewer.showPanes([[{caption: 'Difference', picture: this.pictures[2] ||= this.subtract()}]], {describe});
    else
      this.viewer.showPanes(mode === 'sides' ? sides.map(side => [side]) : [sides], {describe});
    if (mode === 'slider')
      this.viewer.panes[0].node.append(this.handle);
  }
}
