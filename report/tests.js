// The image tests' page: each test that did not pass, with its pictures and the command that approves it alone.

const results = pageData();
const faultyTests = results.tests.filter(test => !test.fine);

// `test` is the path of the one that was last worked on, and `zoom` is that one's.
const testsAddress = new PageAddress({test: '', mode: 'slider', zoom: '', filter: ''}, showTests);

const headlineOf = test => [element('span.verdict', test.status), ' ', test.path];

function approvalOf(test) {
  const code = element('code', test.approve);
  const button = element('button', {'aria-label': `Copy the command that approves ${test.path}`, async onclick() {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(test.approve);
      button.textContent = 'Copied';
    } catch {
      // A browser may keep the clipboard from a page.
      button.textContent = 'Selected: copy it';
    }
  }, onblur: () => button.textContent = 'Copy'}, 'Copy');
  return element('div.approve', element('span.faint', 'To approve it'), code, button);
}

function showComparison(test) {
  const {expected, actual, difference} = test.pictures, {state} = testsAddress;
  test.comparison = new PictureComparison({
    label: test.path, before: expected?.png, after: actual?.png, difference: difference?.png,
    names: ['Expected', 'Actual'], mode: state.mode,
    onMode: mode => testsAddress.go({test: test.path, mode, zoom: test.comparison.viewer.place}),
    onPlace: zoom => testsAddress.note({test: test.path, zoom}),
  });
  if (test.path === state.test)
    test.comparison.viewer.place = state.zoom;
  test.frame.append(test.comparison.node);
}

function testSection(test) {
  const pictures = Object.entries(test.pictures), leftOut = pictures.filter(([, picture]) => !picture.png);
  if (leftOut.length < pictures.length) {
    // A thousand failures' pictures are not decoded at once.
    test.frame = element('div.pictures');
    new IntersectionObserver((entries, observer) => {
      if (!entries.some(entry => entry.isIntersecting))
        return;
      observer.disconnect();
      showComparison(test);
    }, {rootMargin: '2000px'}).observe(test.frame);
  }
  return element('section', {'aria-label': test.path}, element('h2', headlineOf(test)), element('pre', test.details),
    test.approve ? approvalOf(test) : test.status === 'failed' &&
      element('p.faint', 'Approving cannot mend this: the picture is the approved one, and another platform differs from it.'),
    test.frame, leftOut.map(([role, {file}]) => element('p.faint', `This page is full, so the ${role} picture is only in ${file}`)));
}

function showTests(state) {
  const words = state.filter.toLowerCase().split(/\s+/);
  if (byId('filter').value !== state.filter)
    byId('filter').value = state.filter;
  for (const test of results.tests) {
    test.node.hidden = !words.every(word => `${test.status} ${test.path}`.toLowerCase().includes(word));
    if (test.comparison) {
      test.comparison.mode = state.mode;
      test.comparison.viewer.place = test.path === state.test ? state.zoom : '';
    }
  }
  const test = faultyTests.find(each => each.path === state.test);
  if (test && document.activeElement !== byId('filter'))
    test.node.scrollIntoView({block: 'nearest'});
}

for (const test of results.tests)
  test.node = test.fine ? element('li', headlineOf(test)) : testSection(test);
document.body.append(
  element('header', element('h1', results.summary),
    element('input', {id: 'filter', type: 'search', placeholder: 'Filter', 'aria-label': 'Filter by path or status',
                      oninput: event => testsAddress.go({filter: event.target.value}, 'typing')}),
    themeButton()),
  element('main',
    element('p.faint', results.device && `Drawn on ${results.device}. `, faultyTests.length > 0 &&
      'A difference shows changed pixels in red and tinted areas in yellow. Run a command in the folder in which the tests ran.'),
    faultyTests.map(test => test.node),
    faultyTests.length < results.tests.length &&
      element('section.fine', element('ul', results.tests.filter(test => test.fine).map(test => test.node)))));
testsAddress.start();
