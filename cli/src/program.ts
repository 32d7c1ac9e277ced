import { reportKinds } from '@tillroll/shared';
import { Argument, Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addBackupCommands } from './backup-commands.ts';
import { addToMap, exportFile, importFile, mapHelp } from './commands/catalog.ts';
import { confirm } from './commands/confirm.ts';
import { erase } from './commands/erase.ts';
import { init } from './commands/init.ts';
import { ownerLink } from './commands/owner-link.ts';
import { replayJournal } from './commands/replay.ts';
import { writeReport } from './commands/report.ts';
import { asKeyOrDigest, exportJournal, printKey, sealNow, verifyDatabase, verifyFile } from './commands/seals.ts';
import { listSettings, setSetting } from './commands/settings.ts';
import { start } from './commands/start.ts';
import { createToken, endToken, showTokens } from './commands/tokens.ts';
import { doctor } from './doctor/doctor.ts';
import { addFlowCommands } from './flow-commands.ts';
import { addPolicyCommands } from './policy-commands.ts';
import { json, log, print, printFailure, surroundings, withShop } from './run.ts';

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

addPolicyCommands(program);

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

addFlowCommands(program);

addBackupCommands(program);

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

await program.parseAsync().catch(printFailure);
