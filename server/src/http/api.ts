import { approvalRoutes } from '../shop/approvals/routes.ts';
import { assistantRoutes } from '../shop/assistant/routes.ts';
import { attentionRoutes } from '../shop/attention/routes.ts';
import { backupRoutes } from '../shop/backups/routes.ts';
import { broadcastRoutes } from '../shop/broadcast/routes.ts';
import { cartRoutes } from '../shop/carts/routes.ts';
import { categoryRoutes } from '../shop/catalog/category-routes.ts';
import { catalogRoutes } from '../shop/catalog/routes.ts';
import { productStaffRoutes } from '../shop/catalog/staff-routes.ts';
import { uploadRoutes } from '../shop/catalog/upload-routes.ts';
import { couponRoutes } from '../shop/coupons/routes.ts';
import { peopleRoutes } from '../shop/customers/people-routes.ts';
import { customerRoutes } from '../shop/customers/routes.ts';
import { customerStaffRoutes } from '../shop/customers/staff-routes.ts';
import { documentRoutes } from '../shop/documents/routes.ts';
import { groupRoutes } from '../shop/group/routes.ts';
import { importRoutes } from '../shop/imports/routes.ts';
import { counterRoutes } from '../shop/orders/counter-routes.ts';
import { orderNumbers } from '../shop/orders/numbers.ts';
import { offerRoutes } from '../shop/orders/offer-routes.ts';
import { orderRoutes } from '../shop/orders/routes.ts';
import { orderStaffRoutes } from '../shop/orders/staff-routes.ts';
import { flowChatRoutes } from '../shop/own-flows/message-routes.ts';
import { ownFlowRoutes } from '../shop/own-flows/routes.ts';
import { paymentRoutes } from '../shop/payments/routes.ts';
import { policyRoutes } from '../shop/policy/routes.ts';
import { privacyRoutes } from '../shop/privacy/routes.ts';
import { reportRoutes } from '../shop/reports/routes.ts';
import { reportScreenRoutes } from '../shop/reports/screen-routes.ts';
import { whileInReview } from '../shop/restores/pause.ts';
import { restoreRoutes } from '../shop/restores/routes.ts';
import { scheduleRoutes } from '../shop/schedule/routes.ts';
import { sealRoutes } from '../shop/seals/routes.ts';
import { sessionRoutes } from '../shop/sessions/routes.ts';
import { settingsRoutes } from '../shop/settings/routes.ts';
import { setupRoutes } from '../shop/setup/routes.ts';
import type { Shop } from '../shop/shop.ts';
import { supportRoutes } from '../shop/support/routes.ts';
import { wordingRoutes } from '../shop/wording/routes.ts';
import { desktopSignInRoutes, signOutRoutes } from './desktop.ts';
import type { createEvents } from './events.ts';
import { createRates, limitBody, limits } from './limits.ts';
import { describe } from './openapi.ts';
import { needs, router } from './route.ts';
import { linkRoutes, signedIn, signInRoutes } from './sign-in.ts';

/** The type of everything under `/api`, for `hc<Api>()` in both front ends. */
export type Api = ReturnType<typeof createApi>;

/** Only here may a body be large, and it is read only once its sender is known to have the right. */
export const uploads = '/staff/uploads/';

export function createApi(shop: Shop, botToken: string, events: ReturnType<typeof createEvents>) {
  const api = router().basePath('/api');
  let document: ReturnType<typeof describe> | undefined;
  api.get('/openapi.json', (c) => {
    document ??= describe(api);
    return c.json(document);
  });
  const rates = createRates(shop.now);
  api.use('/auth/*', rates.signIns);
  const open = api.route('/', signInRoutes(shop, botToken, rates)).route('/', desktopSignInRoutes(shop));
  open.use(signedIn(shop, rates));
  open.use(whileInReview(shop));
  open.use(`${uploads}*`, needs('catalog').middleware, (c, next) =>
    limitBody(c.req.path.endsWith('/catalog') ? limits.bytes.catalog : limits.bytes.soldFile)(c, next),
  );
  return open
    .route('/', signOutRoutes(shop))
    .route('/', linkRoutes(shop))
    .route('/', events.routes)
    .route('/', settingsRoutes(shop))
    .route('/', wordingRoutes(shop))
    .route('/', setupRoutes(shop))
    .route('/', customerRoutes(shop))
    .route('/', peopleRoutes(shop))
    .route('/', customerStaffRoutes(shop))
    .route('/', privacyRoutes(shop))
    .route('/', sealRoutes(shop))
    .route('/', backupRoutes(shop))
    .route('/', restoreRoutes(shop))
    .route('/', attentionRoutes(shop, orderNumbers))
    .route('/', sessionRoutes(shop))
    .route('/', approvalRoutes(shop))
    .route('/', policyRoutes(shop))
    .route('/', supportRoutes(shop))
    .route('/', assistantRoutes(shop))
    .route('/', broadcastRoutes(shop))
    .route('/', groupRoutes(shop))
    .route('/', ownFlowRoutes(shop))
    .route('/', flowChatRoutes(shop))
    .route('/', catalogRoutes(shop))
    .route('/', productStaffRoutes(shop))
    .route('/', categoryRoutes(shop))
    .route('/', uploadRoutes(shop))
    .route('/', importRoutes(shop))
    .route('/', couponRoutes(shop))
    .route('/', paymentRoutes(shop))
    .route('/', scheduleRoutes(shop))
    .route('/', cartRoutes(shop))
    .route('/', orderRoutes(shop))
    .route('/', offerRoutes(shop))
    .route('/', orderStaffRoutes(shop))
    .route('/', counterRoutes(shop))
    .route('/', reportRoutes(shop))
    .route('/', reportScreenRoutes(shop))
    .route('/', documentRoutes(shop));
}
