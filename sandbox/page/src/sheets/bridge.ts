import { z } from 'zod';
import { isLoopback } from '../../../src/loopback.ts';
import type { PhoneContext } from '../phone/context.ts';
import type { Theme } from '../theme.ts';
import { confirmation } from './Popup.tsx';

const color = z.string().regex(/^#[\da-f]{6}$/i);
const mainButton = z
  .object({
    text: z.string(),
    is_visible: z.boolean(),
    is_active: z.boolean(),
    is_progress_visible: z.boolean(),
    color,
    text_color: color,
  })
  .partial();
const popupButton = z.object({ id: z.string(), type: z.string(), text: z.string() }).partial();
const popup = z.object({
  title: z.string().max(64).optional(),
  message: z.string().min(1).max(256),
  buttons: z.array(popupButton).min(1).max(3),
});
const envelope = z.object({ eventType: z.string(), eventData: z.unknown().optional() });
const noInsets = { top: 0, bottom: 0, left: 0, right: 0 };

/** The parts of the sheet that the Mini App controls. */
export interface Chrome {
  mainButton?: z.infer<typeof mainButton>;
  backButton?: boolean;
  confirmClose?: boolean;
}

interface Host {
  phone: PhoneContext;
  theme: Theme;
  send(eventType: string, eventData?: object): void;
  sendViewport(): void;
  setChrome(change: Chrome): void;
  close(): void;
}

const on =
  <Data>(schema: z.ZodType<Data>, handle: (data: Data) => unknown) =>
  (data: unknown) =>
    handle(schema.parse(data));

/** Answers one message from the Mini App. Events with nothing to show here, such as haptics, are ignored. */
export async function answer(message: string, host: Host) {
  const { eventType, eventData } = envelope.parse(JSON.parse(message));
  await new Map(Object.entries(handlersOf(host))).get(eventType)?.(eventData);
}

function handlersOf({ phone, theme, send, sendViewport, setChrome, close }: Host) {
  return {
    web_app_close: close,
    web_app_request_theme: () => send('theme_changed', { theme_params: theme }),
    web_app_request_viewport: sendViewport,
    web_app_request_safe_area: () => send('safe_area_changed', noInsets),
    web_app_request_content_safe_area: () => send('content_safe_area_changed', noInsets),
    web_app_setup_main_button: on(mainButton, (button) => setChrome({ mainButton: button })),
    web_app_setup_back_button: on(z.object({ is_visible: z.boolean() }), ({ is_visible }) =>
      setChrome({ backButton: is_visible }),
    ),
    web_app_setup_closing_behavior: on(z.object({ need_confirmation: z.boolean() }), ({ need_confirmation }) =>
      setChrome({ confirmClose: need_confirmation }),
    ),

    web_app_open_popup: on(popup, async (question) => send('popup_closed', { button_id: await phone.ask(question) })),

    web_app_open_invoice: on(z.object({ slug: z.string() }), async ({ slug }) =>
      send('invoice_closed', { slug, status: await phone.checkOut(slug) }),
    ),

    web_app_open_link: on(z.object({ url: z.string() }), ({ url }) => {
      if (navigator.userActivation.isActive) phone.openLink(url);
      else phone.toast('Telegram opens a link only in answer to a tap.');
    }),

    web_app_open_tg_link: on(z.object({ path_full: z.string().startsWith('/') }), ({ path_full }) =>
      phone.openLink(`https://t.me${path_full}`),
    ),

    async web_app_request_write_access() {
      const already = phone.person.started && !phone.person.blocked;
      const agreed = !already && (await phone.ask(confirmation(`Allow ${phone.bot.name} to message you?`, 'Allow')));
      if (agreed) await phone.act('allowWriting');
      send('write_access_requested', { status: already || agreed ? 'allowed' : 'cancelled' });
    },

    web_app_request_file_download: on(
      z.object({ url: z.string().refine(isLoopback), file_name: z.string() }),
      async ({ url, file_name }) => {
        const agreed = await phone.ask(confirmation(`${phone.bot.name} offers you ${file_name}.`, 'Download'));
        if (agreed) Object.assign(document.createElement('a'), { href: url, download: file_name }).click();
        send('file_download_requested', { status: agreed ? 'downloading' : 'cancelled' });
      },
    ),
  };
}
