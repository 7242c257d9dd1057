// The picture viewer of all pages. It needs common.js, common.css and viewer.css.
//
//   const viewer = new PictureViewer({label: 'The target', onPick(x, y) {}, onPlace(text) {}, inList: false});
//   parent.append(viewer.node);            // it takes the height that CSS gives it
//   viewer.show(picture, {describe, box, mark});
//   viewer.place = text;                   // the zoom, as onPlace gave it; '' fits the picture
//
// A picture is a canvas or a loaded img. `describe(x, y)` gives the readout for a pixel, or a promise of it, and by
// default its colour. `box` outlines {left, top, width, height}, and `mark` the pixel {x, y}. `inList` leaves the wheel
// to the page until the picture has the focus or Ctrl is held. For before and after, see comparison.js.

const sizeOfPicture = picture =>
  ({width: picture.naturalWidth ?? picture.width, height: picture.naturalHeight ?? picture.height});

// A swatch and "#ff8000".
function describeColor(picture, x, y) {
  const context = describeColor.context ??= newCanvas(1, 1).getContext('2d', {willReadFrequently: true});
  context.clearRect(0, 0, 1, 1);
  context.drawImage(picture, x, y, 1, 1, 0, 0, 1, 1);
  const bytes = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  const hex = '#' + bytes.map(byte => byte.toString(16).padStart(2, '0')).join('');
  return element('span', element('span.swatch', {style: `background: ${hex}`}), hex);
}

class PictureViewer {
  static MOST_SCALE = 256;
  static KEYS = 'Wheel, + and − zoom; 0 fits; drag to pan; Shift and the arrows move over the pixels.';

  constructor({label, onPick, onPlace, inList = false}) {
    Object.assign(this, {onPick, onPlace, inList, size: {width: 1, height: 1}, panes: [], zoom: null});
    const button = (text, name, onclick) => element('button', {title: name, 'aria-label': name, onclick}, text);
    this.stage = element('div.stage', {tabindex: 0, role: 'group', 'aria-label': label, 'aria-description': PictureViewer.KEYS});
    this.readout = element('output.readout', {'data-hint': inList ? 'Click the picture to zoom with the wheel' : ''});
    this.percent = element('span.percent.faint', {title: PictureViewer.KEYS});
    this.node = element('div.viewer', {onkeydown: event => this.onKey(event)}, this.stage,
      element('div.viewer-bar', this.readout, this.percent, element('span.group',
        button('−', 'Zoom out', () => this.zoomBy(1 / 2)), button('+', 'Zoom in', () => this.zoomBy(2)),
        button('1:1', 'Actual size', () => this.zoomTo(1)), button('Fit', 'Fit', () => this.setZoom(null)))));
    this.listen();
    new ResizeObserver(() => this.layOut()).observe(this.stage);
  }

  show(picture, {describe = (x, y) => describeColor(picture, x, y), ...more} = {}) {
    this.showPanes([[{picture}]], {describe, ...more});
  }

  // Panes lie side by side and move together. Each is a list of layers {picture, caption}, the last on top.
  showPanes(panes, {describe, box, mark}) {
    Object.assign(this, {describe, box, mark});
    const sizes = panes.flat().map(layer => sizeOfPicture(layer.picture));
    this.size = {width: Math.max(...sizes.map(size => size.width)), height: Math.max(...sizes.map(size => size.height))};
    this.panes = panes.map(layers => {
      const outlines = {box: element('div.outline.box'), mark: element('div.outline.mark'), cursor: element('div.outline')};
      const node = element('div.pane', layers.map(({picture, caption}) =>
        element('div.layer', picture, caption && element('span.tag', caption))), Object.values(outlines));
      return {node, layers, outlines};
    });
    this.stage.replaceChildren(...this.panes.map(pane => pane.node));
    this.layOut();
  }

  // A zoom holds for pictures of the size that it was made on; others are fitted.
  get place() {
    const {scale, x, y, width, height} = this.zoom ?? {};
    return this.zoom ? [scale, x, y, width, height].map(number => Number(number.toFixed(4))).join('_') : '';
  }

  set place(text) {
    if (text === this.place)
      return;
    const [scale, x, y, width, height] = text.split('_').map(Number);
    const isSound = scale > 0 && scale <= PictureViewer.MOST_SCALE && [x, y, width, height].every(Number.isFinite);
    this.zoom = isSound ? {scale, x, y, width, height} : null;
    this.layOut();
  }

  get room() {
    return (this.panes[0]?.node ?? this.stage).getBoundingClientRect();
  }

  get fitScale() {
    return Math.min(this.room.width / this.size.width, this.room.height / this.size.height);
  }

  get isZoomed() {
    return this.zoom?.width === this.size.width && this.zoom?.height === this.size.height;
  }

  // The scale, and the point of the picture that lies in the middle of a pane.
  get view() {
    return this.isZoomed ? this.zoom : {scale: this.fitScale, x: this.size.width / 2, y: this.size.height / 2};
  }

  setZoom(view) {
    const {width, height} = this.size, within = (value, most) => Math.max(0, Math.min(value, most));
    this.zoom = view && {scale: view.scale, x: within(view.x, width), y: within(view.y, height), width, height};
    this.layOut();
    this.onPlace?.(this.place);
  }

  // The point under the pointer stays there. Without a pointer, the chosen pixel does, or else the middle.
  zoomTo(wanted) {
    const {scale, x, y} = this.view, pixel = this.cursor ?? this.mark;
    const next = Math.max(Math.min(this.fitScale, 1), Math.min(wanted, PictureViewer.MOST_SCALE));
    if (next === this.fitScale)
      return this.setZoom(null);
    const fixed = this.pointUnderPointer() ?? (pixel ? {x: pixel.x + 0.5, y: pixel.y + 0.5} : {x, y});
    this.setZoom({scale: next, x: fixed.x + (x - fixed.x) * scale / next, y: fixed.y + (y - fixed.y) * scale / next});
  }

  zoomBy(factor) {
    this.zoomTo(this.view.scale * factor);
  }

  // Fit, 1:1 and 4:1, in turn.
  cycleZoom() {
    if (this.isZoomed && this.zoom.scale >= 4)
      this.setZoom(null);
    else
      this.zoomTo(this.isZoomed && this.zoom.scale >= 1 ? 4 : 1);
  }

  pointUnderPointer() {
    if (!this.pointer || this.panes.length === 0)
      return null;
    const boxes = this.panes.map(pane => pane.node.getBoundingClientRect()), {scale, x, y} = this.view;
    const box = boxes.findLast(each => each.left <= this.pointer.x) ?? boxes[0];
    return {x: x + (this.pointer.x - box.left - box.width / 2) / scale,
            y: y + (this.pointer.y - box.top - box.height / 2) / scale};
  }

  // The one that the keys or the pointer are on, if any.
  get pixel() {
    const point = this.cursor ?? this.pointUnderPointer();
    const isInside = point && point.x >= 0 && point.y >= 0 && point.x < this.size.width && point.y < this.size.height;
    return isInside ? {x: Math.floor(point.x), y: Math.floor(point.y)} : null;
  }

  layOut() {
    const {room} = this, {scale, x, y} = this.view;
    if (!(room.width > 0 && scale > 0))
      return;
    const left = room.width / 2 - x * scale, top = room.height / 2 - y * scale;
    const boxOf = pixel => pixel && {left: pixel.x, top: pixel.y, width: 1, height: 1};
    const boxes = {box: this.box, mark: boxOf(this.mark), cursor: boxOf(this.cursor)};
    for (const {layers, outlines} of this.panes) {
      for (const {picture} of layers)
        Object.assign(picture.style, {transform: `translate(${left}px, ${top}px) scale(${scale})`,
                                      imageRendering: scale >= 1 ? 'pixelated' : 'auto'});
      for (const [name, box] of Object.entries(boxes)) {
        outlines[name].hidden = !box;
        if (box)
          Object.assign(outlines[name].style, {left: `${left + box.left * scale}px`, top: `${top + box.top * scale}px`,
                                               width: `${box.width * scale}px`, height: `${box.height * scale}px`});
      }
    }
    this.percent.textContent = `${Math.round(100 * scale)}%`;
    this.updateReadout();
  }

  async updateReadout() {
    const {pixel} = this, request = this.request = {};
    this.readout.setAttribute('aria-busy', true);
    const about = pixel && await this.describe(pixel.x, pixel.y);
    if (request !== this.request)
      return;
    this.readout.replaceChildren(...pixel ? [element('span', element('span.faint', `${pixel.x}, ${pixel.y}`), ' ', about)] : []);
    this.readout.setAttribute('aria-busy', false);
  }

  moveCursor(right, down) {
    const {room, view} = this, stride = Math.max(1, Math.round(8 / view.scale));
    const from = this.pixel ?? {x: Math.floor(view.x), y: Math.floor(view.y)};
    const within = (value, count) => Math.max(0, Math.min(value, count - 1));
    this.cursor = {x: within(from.x + right * stride, this.size.width), y: within(from.y + down * stride, this.size.height)};
    this.pointer = null;
    const follow = (middle, pixel, extent) => {
      const reach = Math.max(0, extent / view.scale / 2 - 1);
      return Math.max(pixel + 0.5 - reach, Math.min(middle, pixel + 0.5 + reach));
    };
    if (this.isZoomed)
      this.setZoom({scale: view.scale, x: follow(view.x, this.cursor.x, room.width), y: follow(view.y, this.cursor.y, room.height)});
    else
      this.layOut();
  }

  pick() {
    const {pixel} = this;
    if (pixel)
      this.onPick?.(pixel.x, pixel.y);
  }

  // A page with one viewer may hand it the keys that are pressed elsewhere. Those that it takes are defaultPrevented.
  onKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const way = event.shiftKey && {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}[event.key];
    const action = way ? () => this.moveCursor(...way) : {
      '+': () => this.zoomBy(2), '=': () => this.zoomBy(2), '-': () => this.zoomBy(1 / 2),
      0: () => this.setZoom(null), 1: () => this.zoomTo(1), z: () => this.cycleZoom(),
      enter: [this.stage, document.body].includes(event.target) && (() => this.pick()),
    }[event.key.toLowerCase()];
    if (!action)
      return;
    event.preventDefault();
    action();
  }

  listen() {
    const {stage} = this, track = event => Object.assign(this, {pointer: {x: event.clientX, y: event.clientY}, cursor: null});
    let press = null;
    stage.onpointerdown = event => {
      if (event.button !== 0)
        return;
      track(event);
      press = {...this.pointer, view: this.view, isDrag: false};
      stage.setPointerCapture(event.pointerId);
    };
    stage.onpointermove = event => {
      track(event);
      if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > 3)
        press.isDrag = true;
      if (!press?.isDrag)
        return this.layOut();
      const {scale, x, y} = press.view;
      this.setZoom({scale, x: x - (event.clientX - press.x) / scale, y: y - (event.clientY - press.y) / scale});
    };
    stage.onpointerup = () => press && !press.isDrag && this.pick();
    stage.onlostpointercapture = () => press = null;
    stage.onpointerleave = () => {
      this.pointer = null;
      this.updateReadout();
    };
    stage.addEventListener('wheel', event => {
      if (this.inList && !event.ctrlKey && document.activeElement !== stage)
        return;
      event.preventDefault();
      // A wheel's place is rounded, and the pointer's is not.
      if (!this.pointer)
        track(event);
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
      this.zoomBy(2 ** Math.max(-1, Math.min(-pixels / 200, 1)));
    }, {passive: false});
  }
}
