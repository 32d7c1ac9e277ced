import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { saveSettings } from '../settings/tools.ts';

/** Stops or resumes taking orders. Those already placed go on. */
export const pauseShop = localTool({
  name: 'shop.pause',
  input: z.object({ paused: z.boolean() }),
  output: nothing,
  async run(change, context) {
    await saveSettings(context, change);
    return null;
  },
});
