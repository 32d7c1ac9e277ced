/** The only module that knows Telegram's SDK. Outside Telegram, `browser.ts` stands in for it. */
import * as sdk from '@telegram-apps/sdk-react';
import { askInPage, backButton, mainButton } from './browser.ts';

const ignore = () => {};

/** Read once, because the SDK's later answers can be stale. Without signed init data there is no launch. */
function readLaunch() {
  // With nothing in the address, the SDK would fall back on what an earlier launch left in this tab.
  if (!location.hash.includes('tgWebAppData=')) return undefined;
  try {
    const initData = sdk.retrieveRawInitData();
    const { tgWebAppData: data, tgWebAppStartParam } = sdk.retrieveLaunchParams();
    if (!initData || !data) return undefined;
    return {
      initData,
      startParam: data.start_param ?? tgWebAppStartParam,
      language: data.user?.language_code,
      botMayWrite: data.user?.allows_write_to_pm === true,
    };
  } catch {
    return undefined;
  }
}

export const launch = readLaunch();

/** Of the origins that the server allows, the one that frames the app. Native clients use no frame. */
function framingHost() {
  const hosts = document.querySelector<HTMLMetaElement>('meta[name="telegram-hosts"]')?.content.split(' ') ?? [];
  const parent = location.ancestorOrigins?.[0] ?? document.referrer;
  return hosts.find((host) => `${parent}/`.startsWith(`${host}/`)) ?? hosts.at(-1);
}

export function connect() {
  const host = framingHost();
  if (host) sdk.targetOrigin.set(host);
  sdk.init();

  const markTheme = () => document.documentElement.classList.toggle('dark', sdk.isThemeParamsDark());
  sdk.mountThemeParamsSync();
  sdk.bindThemeParamsCssVars();
  sdk.isThemeParamsDark.sub(markTheme);
  markTheme();

  sdk.mountMiniAppSync.ifAvailable();
  // Every colour of a theme is optional, and the SDK throws for one that is missing.
  if (sdk.themeParamsSecondaryBackgroundColor()) {
    sdk.setMiniAppHeaderColor.ifAvailable('secondary_bg_color');
    sdk.setMiniAppBackgroundColor.ifAvailable('secondary_bg_color');
  }
  sdk.mountMainButton();
  sdk.mountBackButton.ifAvailable();
  // Some clients never report their safe areas. The styles have defaults for that.
  sdk.mountViewport({ timeout: 3000 }).then(() => sdk.bindViewportCssVars(), ignore);
  sdk.expandViewport();
  sdk.miniAppReady();
}

export const closeApp = () => sdk.closeMiniApp();

export interface MainButtonLook {
  text: string;
  disabled?: boolean;
  busy?: boolean;
}

/** Shows the main button, or with no argument hides it. */
export function setMainButton(look?: MainButtonLook) {
  if (!launch) return mainButton.set(look);
  sdk.setMainButtonParams({
    text: look?.text,
    isVisible: look !== undefined,
    isEnabled: !look?.disabled && !look?.busy,
    isLoaderVisible: look?.busy ?? false,
  });
}

export const onMainButton = (press: () => void) => (launch ? sdk.onMainButtonClick(press) : mainButton.onPress(press));

/** Shows the back button while any layer, such as a page or a sheet, wants it. */
export function setBackButton(layers: number) {
  if (launch) (layers > 0 ? sdk.showBackButton : sdk.hideBackButton).ifAvailable();
  else backButton.set(layers);
}

export const onBackButton = (press: () => void) =>
  launch ? sdk.on('back_button_pressed', press) : backButton.onPress(press);

export function vibrate(kind: 'selection' | 'success' | 'error') {
  if (kind === 'selection') sdk.hapticFeedbackSelectionChanged.ifAvailable();
  else sdk.hapticFeedbackNotificationOccurred.ifAvailable(kind);
}

/** Telegram opens a link only in answer to a tap. */
export const openLink = (url: string) => (launch ? sdk.openLink(url) : void window.open(url, '_blank', 'noopener'));

export const copyText = (text: string) => sdk.copyTextToClipboard(text);

/** Resolves to whether the client believes that it was paid. Only the server knows. */
export async function openInvoice(link: string) {
  // By slug, since the link's host has varied.
  const status = await sdk.openInvoice(link.replace(/^.*[/$]/, ''));
  return status === 'paid' || status === 'pending';
}

export async function saveFile(url: string, name: string) {
  // The server sends it as an attachment, so the page stays.
  if (!launch) return location.assign(url);
  if (!sdk.downloadFile.isAvailable()) return openLink(url);
  await sdk.downloadFile(url, name).catch((error) => sdk.isAccessDeniedError(error) || openLink(url));
}

/** Asks before something that cannot be undone. */
export async function confirm(message: string, { yes, no }: { yes: string; no: string }) {
  if (!launch) return askInPage({ message, yes, no });
  if (!sdk.showPopup.isAvailable()) return window.confirm(message);
  const answer = await sdk.showPopup({
    message,
    buttons: [
      { id: 'no', text: no },
      { id: 'yes', text: yes, type: 'destructive' },
    ],
  });
  return answer === 'yes';
}

let askedToWrite = false;

/** A bot cannot write first to somebody who never started it. Either answer is fine, and it asks once. */
export async function askToWrite() {
  if (launch?.botMayWrite || askedToWrite || !sdk.requestWriteAccess.isAvailable()) return;
  askedToWrite = true;
  await sdk.requestWriteAccess().catch(ignore);
}
