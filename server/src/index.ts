export type { Database, Db } from './database/connect.ts';
export { describeDatabase } from './database/describe.ts';
export { clientsFor } from './database/dump.ts';
export { isServed } from './database/election.ts';
export { checkVersion } from './database/migrate.ts';
export { openDatabase, peekDatabase, prepareFolder, reachDatabase } from './database/open.ts';
export { type StripeGateway, stripeEvents } from './gateways/stripe/index.ts';
export type { Invoice, Telegram, TelegramCharge } from './gateways/telegram.ts';
export { createHealth } from './health.ts';
export type { Api } from './http/api.ts';
export { createLog } from './log.ts';
export { type Audit, audit, auditExport, exportSession, replay } from './runtime/index.ts';
export { serveShop } from './server.ts';
export { SetupError } from './setup-error.ts';
export { operator } from './shop/access.ts';
export { moveAccounts } from './shop/accounts/move.ts';
export { issueToken, listTokens, mcpUrl, NewToken, revokeToken } from './shop/assistant/mcp/tokens.ts';
export { backupHealth, confirmOwnCopies } from './shop/backups/health.ts';
export { confirmKeyTaken, parseKey, recoveryKey, recoveryKeyPath } from './shop/backups/key.ts';
export { backUpBeforeMigration, keyThatFits } from './shop/backups/make.ts';
export { tendBackups } from './shop/backups/round.ts';
export { describeBackups } from './shop/backups/words.ts';
export { saveProduct } from './shop/catalog/edit.ts';
export { ColumnMap, ListField } from './shop/catalog/files/list-fields.ts';
export { maxCatalogBytes } from './shop/catalog/files/product.ts';
export { storedSource } from './shop/catalog/pictures.ts';
export { hasPrices } from './shop/catalog/prices.ts';
export type { Bot, Chat, Contact } from './shop/chat/chat.ts';
export { saveCoupon } from './shop/coupons/coupons.ts';
export { invitationLink } from './shop/customers/invitations.ts';
export { customerIdOf } from './shop/customers/meet.ts';
export { staffWith } from './shop/customers/queries.ts';
export { setRole } from './shop/customers/roles.ts';
export { exportCatalog, exportProducts } from './shop/imports/export.ts';
export { importCatalog } from './shop/imports/imports.ts';
export type { LiveEvent } from './shop/news.ts';
export type { Notice } from './shop/notices/notice.ts';
export { type OpenShop, openShop } from './shop/open.ts';
export { setCurrency } from './shop/orders/currency.ts';
export { checkFlowSource } from './shop/own-flows/check.ts';
export { drawFlow } from './shop/own-flows/file/graph.ts';
export { longestFlow } from './shop/own-flows/file/source.ts';
export { addFlowTool, removeFlow, reviewFlow, switchFlow } from './shop/own-flows/manage.ts';
export { describeTools } from './shop/own-flows/offered.ts';
export { allVersions } from './shop/own-flows/queries.ts';
export { type FlowView, viewFlows } from './shop/own-flows/view.ts';
export { secretOf } from './shop/own-flows/webhook.ts';
export type { PolicyDocument } from './shop/policy/document.ts';
export { maxPolicyBytes, readPolicyFile, writePolicyFile } from './shop/policy/file.ts';
export { policyHistory, readPolicy, savePolicyTool, tryPolicy } from './shop/policy/versions.ts';
export { eraseTool } from './shop/privacy/erase.ts';
export { makeReport } from './shop/reports/reports.ts';
export { Asked as AskedReport } from './shop/reports/wanted.ts';
export { actOnStep } from './shop/restores/actions.ts';
export { Step as ReviewStep } from './shop/restores/findings.ts';
export { checkBackup, loadBackup } from './shop/restores/load.ts';
export { describeReview } from './shop/restores/review.ts';
export { finishReview } from './shop/restores/tools.ts';
export { publicKeyOf, sealForExport, sealTool } from './shop/seals/seals.ts';
export { listSessions } from './shop/sessions/queries.ts';
export {
  type Accounts,
  botOf,
  checkAccount,
  checkMasterKey,
  checkMode,
  claimAccount,
  findInstallation,
  type Installation,
} from './shop/settings/installation.ts';
export { secretNames } from './shop/settings/secrets.ts';
export { readSettings } from './shop/settings/settings.ts';
export { followSavedKey, peekStripe } from './shop/settings/stripe.ts';
export { changeSettings } from './shop/settings/tools.ts';
export type { Shop } from './shop/shop.ts';
export { explain } from './shop/texts.ts';
