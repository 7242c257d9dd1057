const js = require('@eslint/js');
const typescript = require('typescript-eslint');

module.exports = [
  {ignores: ['eslint.config.js']},
  js.configs.recommended,
  ...typescript.configs.recommendedTypeChecked,
  {
    languageOptions: {parserOptions: {projectService: true, tsconfigRootDir: __dirname}},
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property =>
        ({property, message: 'Users’ names must stay text: use element().'}))],
      'no-restricted-imports': ['error', {name: 'node:child_process', importNames: ['exec', 'execSync'], message: 'No shell.'}],
    },
  },
];
