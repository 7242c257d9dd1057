const fs = require('node:fs');
const path = require('node:path');
const js = require('@eslint/js');
const globals = require('globals');

// A page joins its scripts into one, so each sees what the others declare.
const report = path.join(__dirname, 'report');
const declared = fs.readdirSync(report, {recursive: true}).filter(name => name.endsWith('.js')).flatMap(name =>
  [...fs.readFileSync(path.join(report, name), 'utf8').matchAll(/^(?:async )?(?:const|let|class|function) (\w+)/gm)]);
const pageGlobals = {...globals.browser, ...Object.fromEntries(declared.map(match => [match[1], 'writable']))};

module.exports = [
  js.configs.recommended,
  {rules: {eqeqeq: ['error', 'always', {null: 'ignore'}], 'no-var': 'error', 'prefer-const': 'error'}},
  {
    files: ['report/**/*.js'],
    languageOptions: {sourceType: 'script', globals: pageGlobals},
    rules: {
      'no-redeclare': ['error', {builtinGlobals: false}],
      'no-unused-vars': ['error', {vars: 'local'}],
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property =>
        ({property, message: 'Users’ names must stay text: use element().'}))],
    },
  },
  {files: ['packaging/npm/**/*.js', 'tests/npm/*.js'], languageOptions: {sourceType: 'commonjs', globals: globals.node}},
  {files: ['tests/manual/{*.js,run,links}', 'tools/reference/{*.js,run}'], languageOptions: {sourceType: 'commonjs', globals: globals.node}},
  {files: ['packaging/npm/imports.js'], languageOptions: {globals: {addToLibrary: 'readonly'}}},
  {
    files: ['eslint.config.js', 'tests/browser/**/*.js', 'tests/editors/**/*.js'],
    languageOptions: {sourceType: 'commonjs', globals: {...globals.node, ...globals.browser}},
  },
];
