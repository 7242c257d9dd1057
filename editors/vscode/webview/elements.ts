/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]> = {}, ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Leaves a list alone that has these already, since it may be open. */
export function setOptions(select: HTMLSelectElement, options: [label: string, value: string][], chosen: string): void {
  if (JSON.stringify([...select.options].map(option => [option.label, option.value])) !== JSON.stringify(options))
    select.replaceChildren(...options.map(([label, value]) => element('option', {value}, label)));
  select.value = chosen;
}
