// The comparison's data, and the ways in which the list, the overview and an item all speak of it.

const changes = pageData();
const STATUS_TITLES = {broken: 'Broken', changed: 'Changed', fixed: 'Fixed', added: 'Added', removed: 'Removed',
                       unknown: 'Not compared', same: 'Same'};
const COST_TITLES = {alu: 'ALU', transcendental: 'Transcendental', texture_samples: 'Texture samples', branches: 'Branches',
                     loops: 'Loops'};

// Pictures and findings are stored once, however many items have them.
for (const item of changes.items) {
  for (const list of ['new_findings', 'mended_findings'])
    item[list] = item[list].map(index => changes.findings[index]);
  item.text = [item.path, item.old_path, item.shader, item.kind, ...item.because, ...item.through, ...item.words, ...item.notes,
               ...item.new_findings.map(finding => finding.text)].join('\n').toLowerCase();
}
const itemsByPath = new Map(changes.items.map(item => [item.path, item]));
const shotOf = (item, side) => changes.shots[item.picture?.[side].shot];

const looksTheSame = ({picture}) => picture?.compared && picture.changed_pixels === 0;

// The groups that have items with that status and all the filter's words, and of each only those items.
function groupsMatching({filter, status}) {
  const words = filter.toLowerCase().split(/\s+/);
  const matches = item => (!status || item.status === status) && words.every(word => item.text.includes(word));
  return changes.groups
    .map(({title, items}) => ({title, size: items.length, items: items.map(index => changes.items[index]).filter(matches)}))
    .filter(group => group.items.length > 0);
}

const fileNameOf = path => path.slice(path.lastIndexOf('/') + 1);
const statusBadge = status => element(`span.badge.${status}`, STATUS_TITLES[status]);
const sentenceNodes = text => text.split('`').map((part, index) => index % 2 ? element('code', part) : part);

function titleOfGroup({title, size, items}) {
  if (items.length === 1)
    return fileNameOf(items[0].path);
  return items.length < size ? `${formatCount(items.length)} of ${title}` : title;
}

function deltaNode(before, after) {
  if (before == null || after == null || before === after)
    return null;
  return element(after > before ? 'span.more' : 'span.less', `${after > before ? '+' : '−'}${formatCount(Math.abs(after - before))}`);
}

function describeChangedPixels({changed_pixels: pixels, width, height}) {
  const percent = 100 * pixels / (width * height);
  return percent < 0.1 ? counted(pixels, 'pixel') : `${percent.toFixed(1)}% of pixels`;
}

// Such as "12.5% of pixels · ALU +12".
function figureNodes({picture, cost, variants, new_findings: findings}) {
  const deltas = {ALU: deltaNode(cost.before?.alu, cost.after?.alu),
                  samples: deltaNode(cost.before?.texture_samples, cost.after?.texture_samples),
                  variants: deltaNode(variants.before, variants.after)};
  return [picture?.changed_pixels > 0 && describeChangedPixels(picture),
          ...Object.entries(deltas).map(([name, delta]) => delta && element('span', `${name} `, delta)),
          findings.length > 0 && counted(findings.length, 'new finding')]
    .filter(Boolean).flatMap((figure, index) => index > 0 ? [' · ', figure] : [figure]);
}

// Lines that quote code keep their columns, and the others wrap.
function findingNode({severity, text}) {
  return element('pre.finding', {'data-severity': severity},
    text.trimEnd().split('\n').map(line => element(/^ *\d* \|/.test(line) ? 'div.quote' : 'div', line)));
}

// A picture is decoded only when it comes into view.
const waitingThumbnails = new WeakMap();
const thumbnailWatch = new IntersectionObserver(entries => {
  for (const {target} of entries.filter(entry => entry.isIntersecting)) {
    target.src = waitingThumbnails.get(target);
    thumbnailWatch.unobserve(target);
  }
});

function thumbnailNode(shot, title, instead) {
  if (!shot)
    return element('div.thumbnail', {title}, instead);
  const image = element('img', {alt: ''});
  waitingThumbnails.set(image, shot);
  thumbnailWatch.observe(image);
  return element('div.thumbnail', {title}, image);
}

// A real link, so that it can be copied or opened in a new tab. No item means the overview.
function itemLink(selector, item, ...children) {
  const place = {item: item?.path ?? ''};
  const onclick = event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    changesAddress.go(place);
  };
  return element(selector, {href: `#${new URLSearchParams(place)}`, title: place.item, onclick}, ...children);
}
