// The preview's page: it shows what the extension sends, and sends back what the user chooses.
import type {Choices, FromPage, PixelSummary, Remark, ToPage} from '../src/preview/messages';
import type {Drawn, Property} from '../src/preview/protocol';
import {propertyRow} from './controls';
import {byId, element, setOptions} from './elements';

declare function acquireVsCodeApi(): {postMessage(message: FromPage): void};

/** A larger picture is stretched, so that a software device keeps up with typing. */
const LONGEST_SIDE = 960;
const TIME: Property = {
  name: '_Time', label: 'Time (s)', control: 'slider', value: [0], min: 0, max: 20, whole: false, header: '', tooltip: '', choices: [],
};

const extension = acquireVsCodeApi();
const view = byId('view'), picture = byId<HTMLImageElement>('picture'), marker = byId('marker');
const lists = {stage: byId<HTMLSelectElement>('stage'), mesh: byId<HTMLSelectElement>('mesh'), material: byId<HTMLSelectElement>('material')};
let choices: Choices;
let shownProperties = '';
let hasGoodPicture = false;
let picked: [number, number] | undefined;

function choose(change: Partial<Choices>): void {
  choices = {...choices, ...change};
  extension.postMessage({type: 'choose', choices});
}

function showMarker(at: [number, number] | undefined): void {
  picked = at;
  marker.hidden = !at;
  if (at)
    Object.assign(marker.style, {left: `${100 * at[0]}%`, top: `${100 * at[1]}%`});
}

function pick(at?: [number, number]): void {
  showMarker(at);
  extension.postMessage({type: 'pick', at});
}

function showRemarks(list: HTMLElement, remarks: Remark[]): void {
  list.replaceChildren(...remarks.map(({severity, text, place}) => {
    const item = element('li', {className: severity}, text);
    if (place)
      item.append(' ', element('button', {className: 'link', onclick: () => extension.postMessage({type: 'reveal', place})},
        place.file.replace(/^.*[\\/]/, '') + (place.line > 0 ? `:${place.line}` : '')));
    return item;
  }));
}

function showPixel(pixel: PixelSummary | undefined): void {
  showMarker(pixel?.at);
  showRemarks(byId('pixel-remarks'), pixel?.remarks ?? []);
  if (!pixel)
    return byId('readout').replaceChildren(element('span', {className: 'note'}, 'Click a pixel to see its values in the code.'));
  const swatch = element('span', {className: 'swatch'});
  swatch.style.background = pixel.swatch ?? 'none';
  byId('readout').replaceChildren(swatch, element('span', {}, pixel.text),
    element('button', {className: 'link', onclick: () => pick()}, 'Hide values'));
}

/** Rows that are built again would lose the drag that caused the picture. */
function showProperties(properties: Property[]): void {
  if (shownProperties === JSON.stringify(properties))
    return;
  shownProperties = JSON.stringify(properties);
  const rowOf = (property: Property) => propertyRow(property, choices.values[property.name], value => {
    const others = Object.entries(choices.values).filter(([name]) => name !== property.name);
    choose({values: Object.fromEntries(value ? [...others, [property.name, value]] : others)});
  });
  byId('properties').replaceChildren(
    ...properties.flatMap(property => [
      ...property.header ? [element('h3', {}, property.header)] : [],
      ...property.control === 'texture' ? [] : [rowOf(property)],
    ]),
    propertyRow(TIME, choices.time ? [choices.time] : undefined, value => choose({time: value?.[0] ?? 0})));
}

function showLists({stages, meshes}: Pick<Drawn, 'stages' | 'meshes'>): void {
  const optionsOf = (names: string[]) => ['', ...names].map((name): [string, string] => [name || 'auto', name]);
  setOptions(lists.stage, optionsOf(stages), choices.stage);
  setOptions(lists.mesh, optionsOf(meshes), choices.mesh);
}

function showMaterials(materials: {name: string; file: string}[]): void {
  setOptions(lists.material, [['defaults', ''], ...materials.map(({name, file}): [string, string] => [name, file])], choices.material);
}

function showDrawn(drawn: Drawn | undefined, isBroken: boolean): void {
  byId('stale').hidden = !isBroken || !hasGoodPicture;
  if (!drawn || (isBroken && hasGoodPicture))
    return;
  hasGoodPicture = !isBroken;
  picture.src = drawn.picture;
  picture.hidden = false;
  showLists(drawn);
  showProperties(drawn.properties);
}

function startSubject(chosen: Choices): void {
  choices = chosen;
  shownProperties = '';
  hasGoodPicture = false;
  picture.hidden = byId('stale').hidden = true;
  byId('properties').replaceChildren();
  showRemarks(byId('remarks'), []);
  showLists({stages: [chosen.stage].filter(Boolean), meshes: [chosen.mesh].filter(Boolean)});
  showMaterials([]);
}

function receive(message: ToPage): void {
  if (message.type === 'missing' || message.type === 'subject') {
    byId('missing').hidden = message.type !== 'missing';
    byId('preview').hidden = message.type === 'missing';
  }
  switch (message.type) {
  case 'missing':
    return byId('problem').replaceChildren(message.problem);
  case 'subject':
    return startSubject(message.choices);
  case 'materials':
    return showMaterials(message.materials);
  case 'busy':
    return view.setAttribute('aria-busy', String(message.isBusy));
  case 'drawn':
    showDrawn(message.drawn, message.isBroken);
    return showRemarks(byId('remarks'), message.remarks);
  case 'pixel':
    return showPixel(message.pixel);
  }
}

view.onclick = event => {
  const box = view.getBoundingClientRect();
  if (!picture.hidden)
    pick([(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height]);
};
view.onkeydown = event => {
  const step = ({ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]} as Record<string, [number, number]>)[event.key];
  if (event.key === 'Escape')
    pick();
  if (!step || picture.hidden)
    return;
  event.preventDefault();
  const moved = (share: number, pixels: number, side: number) => Math.max(0, Math.min(share + pixels / side, 1));
  pick(picked ? [moved(picked[0], step[0], picture.naturalWidth), moved(picked[1], step[1], picture.naturalHeight)] : [0.5, 0.5]);
};
new ResizeObserver(() => {
  const {clientWidth: width, clientHeight: height} = view;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  if (width > 0 && height > 0)
    extension.postMessage({type: 'size', size: [Math.ceil(width * scale), Math.ceil(height * scale)]});
}).observe(view);
lists.stage.oninput = () => choose({stage: lists.stage.value});
lists.mesh.oninput = () => choose({mesh: lists.mesh.value});
lists.material.oninput = () => {
  shownProperties = '';
  choose({material: lists.material.value, values: {}});
};
byId('restart').onclick = () => extension.postMessage({type: 'restart'});
byId('settings').onclick = () => extension.postMessage({type: 'settings'});
window.addEventListener('message', (event: MessageEvent<ToPage>) => receive(event.data));
extension.postMessage({type: 'ready'});
