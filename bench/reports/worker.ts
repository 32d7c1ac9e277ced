import { writeFileSync } from 'node:fs';
import { ledgerOf, type Printer } from './ledger.ts';

const [side = '', rows, file = ''] = process.argv.slice(2);
const ledger = ledgerOf(Number(rows));

// Loading counts for both sides, since Tillroll's worker loads its code after the report is asked for.
const started = performance.now();
const print: Printer = (await import(side)).default;
const bytes = await print(ledger);
const ms = performance.now() - started;

console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
writeFileSync(file, bytes);
