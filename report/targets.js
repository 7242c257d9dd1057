// A target at any step, rebuilt by laying its snapshots over one another.

function drawSnapshot(context, snapshot) {
  const {picture, scale, width, height} = snapshot;
  context.imageSmoothingEnabled = false;
  if (picture)
    context.drawImage(picture, 0, 0, width / scale, height / scale, snapshot.left, snapshot.top, width, height);
}

function changesPixel(snapshot, x, y) {
  const {left, top, width, height} = snapshot;
  if (x < left || y < top || x >= left + width || y >= top + height)
    return false;
  const context = changesPixel.context ??= newCanvas(1, 1).getContext('2d', {willReadFrequently: true});
  context.setTransform(1, 0, 0, 1, -x, -y);
  context.clearRect(x, y, 1, 1);
  drawSnapshot(context, snapshot);
  return context.getImageData(0, 0, 1, 1).data[3] > 0;
}

class TargetHistory {
  // Going back starts from a kept copy, of which there are at most this many.
  static COPIES = 12;

  constructor(target, snapshots) {
    this.target = target;
    this.snapshots = snapshots;
    this.spacing = Math.max(16, Math.ceil(snapshots.length / TargetHistory.COPIES));
    this.copies = [];
    this.applied = 0;
  }

  snapshotAt(step) {
    return this.snapshots.find(snapshot => snapshot.step === step);
  }

  // Whether anything in the target is of lower resolution after that step.
  isReducedAt(step) {
    const last = this.snapshots.findLast(snapshot => snapshot.step <= step && (snapshot.whole || snapshot.scale > 1));
    return Boolean(last && !last.whole);
  }

  // The canvas is this history's own, and changes with the next call.
  after(step) {
    this.canvas ??= newCanvas(this.target.width, this.target.height);
    const context = this.canvas.getContext('2d', {willReadFrequently: true});
    const wanted = this.snapshots.findLastIndex(snapshot => snapshot.step <= step) + 1;
    const copy = Math.min(Math.floor(wanted / this.spacing), this.copies.length);
    if (wanted < this.applied || copy * this.spacing > this.applied) {
      context.clearRect(0, 0, this.target.width, this.target.height);
      if (copy > 0)
        context.drawImage(this.copies[copy - 1], 0, 0);
      this.applied = copy * this.spacing;
    }
    while (this.applied < wanted) {
      const snapshot = this.snapshots[this.applied++];
      if (snapshot.wholePicture)
        context.drawImage(snapshot.wholePicture, 0, 0);
      else
        drawSnapshot(context, snapshot);
      if (this.applied === (this.copies.length + 1) * this.spacing)
        this.copies.push(this.copy(this.target.width));
    }
    return this.canvas;
  }

  copy(mostWidth) {
    const scale = Math.min(1, mostWidth / this.target.width);
    const copy = newCanvas(Math.ceil(this.target.width * scale), Math.ceil(this.target.height * scale));
    const context = copy.getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(this.canvas, 0, 0, copy.width, copy.height);
    return copy;
  }

  thumbnail(step, width) {
    this.after(step);
    return this.copy(width);
  }

  lastChange(step, x, y) {
    return this.snapshots.findLast(snapshot => snapshot.step <= step && changesPixel(snapshot, x, y));
  }

  // The pixel's channels after a step, or null if the page lacks them.
  async valuesAt(step, x, y) {
    const last = this.snapshots.at(-1);
    if (last?.wholeExact && step >= last.step)
      return last.wholeExact.at(x, y);
    for (const snapshot of this.snapshots.toReversed()) {
      const {left, top, width, height, scale, changed, exact} = snapshot;
      const isInside = changed > 0 && x >= left && y >= top && x < left + width && y < top + height;
      // A reduced picture cannot say which pixels changed, but the values can.
      if (snapshot.step > step || !isInside || (scale === 1 && !changesPixel(snapshot, x, y)))
        continue;
      if (!exact)
        return null;
      const values = await exact.at(x - left, y - top);
      if (values)
        return values;
    }
    return null;
  }
}

const histories = frame.targets.map((target, id) =>
  new TargetHistory(target, frame.snapshots.filter(snapshot => snapshot.target === id)));

function loadPictures() {
  return Promise.all([
    ...frame.snapshots.map(async snapshot => {
      snapshot.exact = ExactValues.of(snapshot.values, snapshot);
      snapshot.wholeExact = ExactValues.of(snapshot.whole_values, frame.targets[snapshot.target]);
      snapshot.picture = await loadPicture(snapshot.png);
      snapshot.wholePicture = await loadPicture(snapshot.whole);
    }),
    ...[...frame.views, ...frame.images].map(async item => item.picture = await loadPicture(item.png)),
  ]);
}
