// What every page starts with. Text from the data only ever becomes text nodes.

const byId = id => document.getElementById(id);
const pageData = () => JSON.parse(byId('data').textContent);

// `element('p.faint', {title: 'Tip'}, 'Text', child)`. The attributes are optional, and a child may be false or null.
function element(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on'))
      node[name] = value;
    else
      node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity))
    if (child !== false && child != null)
      node.append(child);
  return node;
}

const formatCount = count => count.toLocaleString('en-US');
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

const newCanvas = (width, height) => element('canvas', {width, height});

// Nothing for no address.
function loadPicture(address) {
  return address && new Promise((resolve, reject) => {
    const image = element('img', {alt: '', onload: () => resolve(image), onerror: reject, src: address});
  });
}

function switchTheme() {
  const {style} = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
}

const themeButton = () => element('button', {id: 'theme', title: 'Light or dark', 'aria-label': 'Light or dark',
                                             onclick: switchTheme}, '◐');
