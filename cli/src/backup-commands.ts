import { ReviewStep } from '@tillroll/server';
import { Argument, type Command } from 'commander';
import { backUp, backupStatus, confirmCopies, confirmKey, showKey } from './commands/backup.ts';
import { actOnSteps, finish, removeMember, restore, showReview } from './commands/restore.ts';
import { print, surroundings, withShop } from './run.ts';

/** `backup`, `restore` and `review`. A restore runs with no shop open, since there may be none yet. */
export function addBackupCommands(program: Command) {
  const backup = program.command('backup').description('back up the database, its files and the master key');
  backup
    .command('now', { isDefault: true })
    .description('make a backup, which is also what "backup" alone does')
    .action(() => withShop(backUp));
  backup
    .command('status')
    .description('show the newest backup, and what needs seeing to')
    .action(() => withShop(backupStatus));
  backup
    .command('key')
    .description('print the recovery key, while it is on this machine')
    .option('--new', 'make another for the backups from now on', false)
    .action((options) => withShop((shop) => showKey(shop, options.new)));
  backup
    .command('confirm-key <file>')
    .description('check your copy of the recovery key ("-" to type it in), and delete the one on this machine')
    .action((file) => withShop((shop) => confirmKey(shop, file)));
  backup
    .command('confirm-copies')
    .description('say that you take backups off this machine yourself')
    .action(() => withShop(confirmCopies));

  program
    .command('restore <file>')
    .description("put a backup in the database's place; the shop is then paused until its review")
    .option('--key <file>', 'the file that holds the recovery key, or "-" to type it in')
    .option('--check', 'only check that the backup is whole and that the key opens it', false)
    .option('--yes', 'confirm that the shop in the database is to be replaced', false)
    .option('--no-save', 'make no backup of what is replaced')
    .action(async (file, options) => print(await restore(surroundings(), file, options)));

  const review = program.command('review').description('what an owner must see to after a restore');
  review
    .command('show', { isDefault: true })
    .description('list the steps, which is also what "review" alone does')
    .action(() => withShop(showReview));
  for (const [action, what] of [
    ['remedy', 'do what a step offers'],
    ['confirm', 'say that you have seen to a step'],
  ] as const)
    review
      .command(action)
      .description(what)
      .addArgument(new Argument('<steps...>').choices(ReviewStep.options))
      .action((steps) => withShop((shop) => actOnSteps(shop, steps, action)));
  review
    .command('remove <member>')
    .description('remove a member of staff')
    .action((id) => withShop((shop) => removeMember(shop, id)));
  review
    .command('finish')
    .description('end the review, and with it the pause')
    .action(() => withShop(finish));
}
