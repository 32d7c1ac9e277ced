import { existsSync } from 'node:fs';
import { TelegramSetupError } from '@tillroll/bot';
import { createLog, explain, SetupError, type Shop } from '@tillroll/server';
import { Refusal, reportKinds, Unavailable } from '@tillroll/shared';
import { Argument, Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addBackupCommands } from './backup-commands.ts';
import { addToMap, exportFile, importFile, mapHelp } from './commands/catalog.ts';
import { confirm } from './commands/confirm.ts';
import { erase } from './commands/erase.ts';
import * as flows from './commands/flows.ts';
import { init } from './commands/init.ts';
import type { Outcome } from './commands/outcome.ts';
import { ownerLink } from './commands/owner-link.ts';
import { listPolicies, restorePolicy, setPolicy, showPolicy, tryPolicyFile } from './commands/policy.ts';
import { replayJournal } from './commands/replay.ts';
import { writeReport } from './commands/report.ts';
import { asKeyOrDigest, exportJournal, printKey, sealNow, verifyDatabase, verifyFile } from './commands/seals.ts';
import { listSettings, setSetting } from './commands/settings.ts';
import { start } from './commands/start.ts';
import { createToken, endToken, showTokens } from './commands/tokens.ts';
import { doctor } from './doctor/doctor.ts';
import { readEnvironment, settingsFiles } from './environment.ts';
import { open } from './open.ts';

const json = process.argv.includes('--json');
const log = createLog(process.stderr);

function print(outcome: Outcome) {
  if (outcome.failed) process.exitCode = 1;
  console.log(json ? JSON.stringify(outcome.json) : outcome.text);
}

function surroundings() {
  for (const file of settingsFiles) if (existsSync(file)) process.loadEnvFile(file);
  return { environment: readEnvironment(process.env), now: Date.now, log };
}

async function withShop(command: (shop: Shop) => Promise<Outcome>) {
  await using opened = await open(surroundings());
  print(await command(opened.shop));
}

function wordsFor(error: unknown) {
  if (error instanceof Refusal) {
    const hint = error.code === 'currency_in_use' ? ' Pass --relabel to confirm.' : '';
    return explain('en', error).title + hint;
  }
  if (error instanceof CommanderError)
    return error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
  const expected = [SetupError, TelegramSetupError, Unavailable].some((kind) => error instanceof kind);
  return error instanceof Error ? String(expected ? error.message : error.stack) : String(error);
}

const program = new Command('tillroll')
  .description('Runs a small business inside Telegram. With no BOT_TOKEN, commands work on the demo.')
  .version(json ? JSON.stringify({ version: manifest.version }) : manifest.version)
  .option('--json', 'print one JSON value and nothing else')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

program
  .command('init')
  .description("ask for the bot token, check it, and write a real shop's settings")
  .option('--token <token>', 'from @BotFather; with it, or with BOT_TOKEN set, nothing is asked')
  .option('--url <address>', 'the public https:// address, for webhooks and the Mini App')
  .option('--stripe-key <key>', "Stripe's secret key")
  .option('--force', 'change a settings file that exists, keeping its other lines', false)
  .action(async (options) => print(await init(options, { now: Date.now, log })));

program
  .command('start')
  .description('migrate the database and serve')
  .action(() => start(surroundings(), print));

program
  .command('doctor')
  .description('check all that a real shop depends on, change nothing, and say how to mend what is wrong')
  .action(async () => print(await doctor(surroundings())));

program
  .command('confirm')
  .addArgument(new Argument('<account>').choices(['bot', 'stripe']))
  .description('move a stopped shop to the bot or Stripe account that its settings now name')
  .action(async (account) => print(await confirm(surroundings(), account)));

const settings = program.command('settings').description("the shop's settings");
settings
  .command('list')
  .description('show them all')
  .action(() => withShop(listSettings));
settings
  .command('set <key> <value>')
  .description('change one; an empty value clears it')
  .option('--relabel', 'confirm a change of currency, which keeps the numbers of all prices', false)
  .action((key, value, { relabel }) => withShop((shop) => setSetting(shop, key, value, relabel)));

const policy = program.command('policy').description("the owner's rules: who may do what, and what needs approval");
policy
  .command('show [version]')
  .description('print the policy in force, or an earlier one, as YAML that set reads back')
  .action((version) => withShop((shop) => showPolicy(shop, version)));
policy
  .command('try <file>')
  .description('check a YAML or JSON file, and list the past calls that it would have decided otherwise')
  .action((file) => withShop((shop) => tryPolicyFile(shop, file)));
policy
  .command('set <file>')
  .description('check a file and put it in force')
  .action((file) => withShop((shop) => setPolicy(shop, file)));
policy
  .command('history')
  .description('list the versions')
  .action(() => withShop(listPolicies));
policy
  .command('restore <version>')
  .description('put an earlier version in force again; 0 is the default')
  .action((version) => withShop((shop) => restorePolicy(shop, version)));

program
  .command('import <file>')
  .description("read a catalogue: Shopify's or WooCommerce's export, or your own list as CSV or XLSX")
  .option('--dry-run', 'say what would change, and change nothing', false)
  .option('--no-pictures', "leave the file's pictures out")
  .option('--stock', "replace live stock with the file's quantities", false)
  .option('--map <field=column>', mapHelp, addToMap)
  .action((file, options) => withShop((shop) => importFile(shop, file, options)));

const exporting = program.command('export').description("print the catalogue, or a session's journal");
exporting
  .command('catalog')
  .description('print the catalogue as CSV that import reads back')
  .action(() => withShop((shop) => exportFile(shop, json)));
exporting
  .command('session <id>')
  .description('seal a session, and print it as JSON that the public key verifies')
  .action((id) => withShop((shop) => exportJournal(shop, id)));

program
  .command('report')
  .addArgument(new Argument('<kind>', 'close is the day close, and documents a ZIP of them').choices(reportKinds))
  .description('write a report to a file')
  .option('--from <day>', 'the first day, such as 2027-03-01; else the same as the last')
  .option('--to <day>', 'the last day, which is included; else today')
  .option('--lang <language>', "else the shop's own")
  .requiredOption('--out <file>', 'its ending chooses the format: .pdf, .xlsx, .csv or, for documents, .zip')
  .action((kind, options) => withShop((shop) => writeReport(shop, kind, options)));

program
  .command('replay [session]')
  .description('step through journals again, and name the first difference in each')
  .option('--all', 'every session', false)
  .action((session, { all }) => withShop((shop) => replayJournal(shop, session, all)));

program
  .command('verify [file]')
  .description('check the seals and journals in the database, or an exported session')
  .option('--seal <digest>', "a digest from the owner's chat, which must be among the seals", asKeyOrDigest)
  .option('--key <public-key>', 'the key that must have signed; a file needs it, and nothing else', asKeyOrDigest)
  .action(async (file, options) =>
    file === undefined ? withShop((shop) => verifyDatabase(shop, options)) : print(await verifyFile(file, options)),
  );

const seals = program.command('seals').description("the journal's signed seals");
seals
  .command('make')
  .description('seal the journal now')
  .action(() => withShop(sealNow));
seals
  .command('key')
  .description('print the public key')
  .action(() => withShop(printKey));

const flow = program.command('flow').description("the owner's own flows");
flow
  .command('check <file>')
  .description("find the faults in a flow's YAML or JSON, each with its line")
  .action((file) => withShop((shop) => flows.checkFlow(shop, file)));
flow
  .command('add <file>')
  .description('store a flow, or a new version of one, and ask the owners to approve it')
  .action((file) => withShop((shop) => flows.addFlow(shop, file)));
flow
  .command('approve <name> <hash>')
  .description('approve the version that `add` printed, and switch it on')
  .action((name, hash) => withShop((shop) => flows.approveFlow(shop, name, hash)));
flow
  .command('list')
  .description('show every flow, and whether it is on')
  .action(() => withShop((shop) => flows.listFlows(shop)));
flow
  .command('graph <name-or-file>')
  .description('print a flow as a Mermaid flowchart')
  .action((which) => withShop((shop) => flows.graphFlow(shop, which)));
flow
  .command('tools')
  .description('list the tools that a flow can call, with their arguments and results')
  .action(() => withShop((shop) => flows.listTools(shop)));
flow
  .command('on <name>')
  .description('switch an approved flow on')
  .action((name) => withShop((shop) => flows.turnFlow(shop, name, true)));
flow
  .command('off <name>')
  .description('start no more runs, and stop those under way at their next call')
  .action((name) => withShop((shop) => flows.turnFlow(shop, name, false)));
flow
  .command('remove <name>')
  .description('switch a flow off and delete it; its journals stay')
  .action((name) => withShop((shop) => flows.dropFlow(shop, name)));
flow
  .command('secret <name>')
  .description("print the secret that signs a flow's webhooks")
  .action((name) => withShop((shop) => flows.printSecret(shop, name)));

addBackupCommands(program, withShop, async (command) => print(await command(surroundings())));

program
  .command('erase <telegram-id>')
  .description("destroy a person's data, once their orders and refunds are finished")
  .option('--yes', 'confirm; it cannot be undone', false)
  .action((id, { yes }) => withShop((shop) => erase(shop, id, yes)));

const token = program.command('token').description('bearer tokens for MCP clients');
token
  .command('create <name>')
  .description('make one, and print it this once')
  .requiredOption('--role <role>', 'customer, staff, accountant, manager or owner')
  .option('--for <telegram-id>', 'the member of staff whom it acts for; by default the only owner')
  .action((name, options) => withShop((shop) => createToken(shop, name, options)));
token
  .command('list')
  .description('show them all')
  .action(() => withShop(showTokens));
token
  .command('revoke <id>')
  .description('end one at once')
  .action((id) => withShop((shop) => endToken(shop, id)));

program
  .command('owner-link')
  .description('make a link that gives its user the owner role')
  .action(() => withShop(ownerLink));

await program.parseAsync().catch((error: unknown) => {
  const fromCommander = error instanceof CommanderError;
  process.exitCode = fromCommander ? error.exitCode : 1;
  if (!fromCommander) console.error(wordsFor(error));
  if (json && process.exitCode) console.log(JSON.stringify({ error: wordsFor(error) }));
});
