import { dayMs } from '@tillroll/shared';
import { z } from 'zod';
import { defineFlow } from '../../runtime/index.ts';
import { ImportOptions } from './report.ts';

export const previewMs = dayMs;

/** What is staged, and whether it may be applied. */
export const Staged = z.object({ hash: z.string(), chunks: z.int(), currency: z.string(), sound: z.boolean() });

/** One catalogue file, from its upload to the shop. `session:cancel` ends it at any point before that. */
export const importFlow = defineFlow({
  name: 'import',
  input: { id: z.string(), options: ImportOptions },
  fields: { staged: Staged },
  commands: { revise: { options: ImportOptions }, apply: { hash: z.string() } },
  start: 'opening',
  states: {
    opening: {
      call: {
        tool: 'import.open',
        args: { id: 'id', options: 'options' },
        undo: { tool: 'import.drop', args: { id: 'id' } },
      },
      next: 'staging',
      refused: 'gone',
    },
    staging: { call: { tool: 'import.stage', args: { id: 'id' }, save: 'staged' }, next: 'showing', refused: 'gone' },
    showing: { call: { tool: 'import.show', args: { id: 'id', staged: 'staged' } }, next: 'previewed' },
    previewed: {
      wait: {
        apply: { when: 'staged.sound && event.hash == staged.hash', to: 'applying' },
        revise: { set: { options: 'event.options' }, to: 'opening' },
      },
      timer: { at: `now + ${previewMs}`, next: 'gone' },
    },
    applying: {
      call: { tool: 'import.apply', args: { id: 'id', staged: 'staged' } },
      next: 'applied',
      refused: 'opening',
    },
    applied: { end: 'applied' },
    gone: { end: 'discarded' },
  },
});
