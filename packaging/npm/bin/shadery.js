#!/usr/bin/env node
'use strict';

require('../lib/start.js').start();
