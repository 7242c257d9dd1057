// A row of controls for each of the material's properties.
import type {Property} from '../src/preview/protocol';
import {element, setOptions} from './elements';

type Change = (value: number[]) => void;

interface Control {
  node: HTMLElement;
  show(value: number[]): void;
}

function field(property: Property, current: () => number[], change: Change, index = 0): Control {
  const node = element('input', {type: 'number', step: property.whole ? '1' : 'any', ariaLabel: `${property.label} ${index + 1}`});
  node.oninput = () => Number.isFinite(node.valueAsNumber) && change(current().with(index, node.valueAsNumber));
  return {node, show: value => node.value = String(Number((value[index] ?? 0).toPrecision(4)))};
}

function slider(property: Property, change: Change): Control {
  const {min, max, whole, label} = property;
  const node = element('input', {type: 'range', min: String(min), max: String(max), step: whole ? '1' : 'any', ariaLabel: label});
  node.oninput = () => change([node.valueAsNumber]);
  return {node, show: value => node.value = String(value[0])};
}

function toggle(property: Property, change: Change): Control {
  const node = element('input', {type: 'checkbox', ariaLabel: property.label});
  node.oninput = () => change([Number(node.checked)]);
  return {node, show: value => node.checked = value[0] !== 0};
}

function choice(property: Property, change: Change): Control {
  const node = element('select', {ariaLabel: property.label});
  node.oninput = () => change([Number(node.value)]);
  return {node, show: value => setOptions(node, property.choices.map(each => [each.name, String(each.value)]), String(value[0]))};
}

/** An HDR colour keeps its brightness while its hue is picked. */
function colourPicker(property: Property, current: () => number[], change: Change): Control {
  const node = element('input', {type: 'color', ariaLabel: property.label});
  let brightness = 1;
  node.oninput = () =>
    change([...[1, 3, 5].map(at => parseInt(node.value.slice(at, at + 2), 16) / 255 * brightness), current()[3] ?? 1]);
  const show = (value: number[]) => {
    const channels = value.slice(0, 3);
    brightness = Math.max(1, ...channels);
    node.value = '#' + channels.map(each => Math.round(255 * Math.max(each, 0) / brightness).toString(16).padStart(2, '0')).join('');
  };
  return {node, show};
}

function controlsFor(property: Property, current: () => number[], change: Change): Control[] {
  const fields = () => property.value.map((_, index) => field(property, current, change, index));
  switch (property.control) {
  case 'slider':
    return [slider(property, change), ...fields()];
  case 'toggle':
    return [toggle(property, change)];
  case 'choice':
    return [choice(property, change)];
  case 'color':
    return [colourPicker(property, current, change), ...fields()];
  default:
    return fields();
  }
}

/** `onEdit` gets nothing when the property goes back to the material's value. */
export function propertyRow(property: Property, edit: number[] | undefined, onEdit: (value?: number[]) => void): HTMLElement {
  let current = property.value;
  const reset = element('button', {className: 'reset', title: 'Reset', ariaLabel: `Reset ${property.label}`}, '↺');
  const show = (value: number[] | undefined) => {
    current = value?.length === property.value.length ? value : property.value;
    reset.disabled = current === property.value;
    for (const control of controls)
      if (control.node !== document.activeElement)
        control.show(current);
  };
  const change = (value?: number[]) => {
    show(value);
    onEdit(value);
  };
  const controls = controlsFor(property, () => current, change);
  reset.onclick = () => change();
  show(edit);
  return element('div', {className: 'row', title: [property.name, property.tooltip].filter(Boolean).join('\n')},
    element('span', {className: 'label'}, property.label || property.name),
    element('span', {className: 'controls'}, ...controls.map(control => control.node)), reset);
}
