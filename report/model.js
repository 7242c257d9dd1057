// The frame's data, its steps, and small helpers.

const frame = pageData();

// Each pass's start, then its draws: the order that the snapshots count in. The finished picture comes last.
const steps = [];
for (const [passIndex, pass] of frame.passes.entries()) {
  pass.step = steps.length;
  steps.push({pass, passIndex});
  for (const draw of pass.draws)
    steps.push({pass, passIndex, draw});
}
steps.push({});
steps.forEach((step, index) => step.index = index);
const drawSteps = steps.filter(step => step.draw);

const sum = (items, valueOf) => items.reduce((total, item) => total + (valueOf(item) ?? 0), 0);
const drawTime = sum(drawSteps, step => step.draw.milliseconds);
const passTime = sum(frame.passes, pass => pass.milliseconds);

const formatShare = (part, whole, digits = 1) => `${(whole > 0 ? 100 * part / whole : 0).toFixed(digits)}%`;

function formatBytes(bytes) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${(bytes / 1024 ** power).toFixed(power > 0 ? 1 : 0)} ${['B', 'KB', 'MB', 'GB'][power]}`;
}

// The software device's milliseconds would be taken for a GPU's, so it gets only shares.
const timeLabel = frame.software_device ? 'Relative time' : 'Time';
function formatTime(milliseconds, total) {
  if (milliseconds == null)
    return '';
  if (frame.software_device)
    return formatShare(milliseconds, total, milliseconds < total / 100 ? 2 : 1);
  return `${milliseconds.toFixed(3)} ms`;
}

const nameOf = step => step.draw ? step.draw.object || '(no name)' : step.pass?.name ?? 'Picture';
const shaderPassOf = draw => draw.pass || draw.light_mode;
const shareStyle = (part, whole) => ({style: `--share: ${formatShare(part, whole)}`});

function describeTarget(target) {
  const samples = target.samples > 1 ? `, ${target.samples}× MSAA` : '';
  return `${target.width}×${target.height} ${target.format}${samples}`;
}

function describeImage(image) {
  const layers = image.shape === '2D' ? '' : image.shape === 'cube' ? ' cube' : `×${image.layers} ${image.shape}`;
  return `${image.width}×${image.height}${layers} ${image.format}, ${counted(image.levels, 'level')}`;
}
