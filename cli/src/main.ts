#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';

// Compiling is much of a short command's time. The cache serves only the modules that are loaded after this line.
enableCompileCache(join(import.meta.dirname, '../../node_modules/.cache/node'));
await import('./program.ts');
