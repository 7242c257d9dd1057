// What there is to say of one pixel of a target: its value, and the steps that changed it.

const isDepthTarget = target => target.format.startsWith('D');

// Along the view.
function metresAt(depth, {near, far, orthographic}) {
  const nearness = frame.depth_reversed ? depth : 1 - depth;
  return orthographic ? far + (near - far) * nearness : 1 / (1 / far + (1 / near - 1 / far) * nearness);
}

async function describeTexel(history, step, x, y) {
  const {target} = history, color = describeColor(history.after(step), x, y);
  if (target.format.endsWith('sRGB'))
    return color;
  const change = history.lastChange(step, x, y);
  if (!change)
    return element('span.faint', 'not yet written');
  const values = await history.valuesAt(step, x, y);
  if (!values)
    return [!isDepthTarget(target) && color, lackOfValues()];
  if (!isDepthTarget(target))
    return [color, ' ', formatChannels(values, target.format.includes('32') ? 7 : 4)];
  const [depth] = values, {lens} = steps[change.step].pass;
  return [`depth ${formatNumber(depth, 6)}`, lens && `, ${formatNumber(metresAt(depth, lens))} m`,
          depth === (frame.depth_reversed ? 0 : 1) && element('span.faint', ' (the far plane)')];
}

// The same place in another target, if both are on the way to the picture. They may differ in scale, and a camera's
// cover only its viewport. Two eyes lie side by side.
function samePixelIn(to, from, {x, y}) {
  if (to === from)
    return {x, y};
  if (!to.covers || !from.covers)
    return null;
  const [fromWidth, toWidth] = [from, to].map(target => target.width / target.covers.eyes);
  const eye = Math.min(Math.floor(x / fromWidth), to.covers.eyes - 1);
  const inPicture = [from.covers.left + (x % fromWidth + 0.5) / fromWidth * from.covers.width,
                     from.covers.top + (y + 0.5) / from.height * from.covers.height];
  const shares = [(inPicture[0] - to.covers.left) / to.covers.width, (inPicture[1] - to.covers.top) / to.covers.height];
  if (shares.some(share => share < 0 || share >= 1))
    return null;
  return {x: eye * toWidth + Math.floor(shares[0] * toWidth), y: Math.floor(shares[1] * to.height)};
}

// From the address's "TARGET_X_Y". Each change is a snapshot.
function pixelHistory(text) {
  const [, id, x, y] = text.match(/^(\d+)_(\d+)_(\d+)$/)?.map(Number) ?? [], target = frame.targets[id];
  if (!target || x >= target.width || y >= target.height)
    return null;
  const changes = histories.flatMap(history => {
    const pixel = samePixelIn(history.target, target, {x, y});
    return pixel ? history.snapshots.filter(snapshot => changesPixel(snapshot, pixel.x, pixel.y)) : [];
  });
  return {x, y, target, changes: changes.toSorted((a, b) => a.step - b.step)};
}
