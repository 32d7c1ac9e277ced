#!/usr/bin/env node
// An old Node must get as far as the message, so this file imports by name nothing that is new.
import module from 'node:module';
import manifest from '../../package.json' with { type: 'json' };

const oldest = Number(manifest.engines.node.replace('>=', ''));

if (Number.parseInt(process.versions.node, 10) < oldest) {
  console.error(
    `Tillroll needs Node ${oldest} or newer, and this is ${process.version}. See https://nodejs.org/download`,
  );
  process.exit(1);
}

// Compiling is much of a short command's time. The cache serves only the modules that are loaded after this line.
module.enableCompileCache();
await import('./program.ts');
