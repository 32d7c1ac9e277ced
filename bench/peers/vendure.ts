// One of Vendure's two processes. The server first fills the empty database, and then says where it listens.
import vendure from '@vendure/core';
import { productOf } from '../large-shop/products.ts';
import { catalogue } from '../shop/side.ts';

const [role, url] = process.argv.slice(2);

const config: vendure.VendureConfig = {
  apiOptions: { hostname: '127.0.0.1', port: 0, introspection: false, cors: false },
  authOptions: {
    tokenMethod: 'bearer',
    superadminCredentials: { identifier: 'owner', password: crypto.randomUUID() },
  },
  dbConnectionOptions: { type: 'postgres', url, synchronize: role === 'server', poolSize: 20 },
  // A pickup, like ours, so the buyer is spared the request that chooses a shipping method.
  orderOptions: { process: [vendure.configureDefaultOrderProcess({ arrangingPaymentRequiresShipping: false })] },
  paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  plugins: [
    vendure.DefaultJobQueuePlugin.init({ pollInterval: 1000 }),
    // Buffered, so no sale has to wait for the index to catch up with its stock.
    vendure.DefaultSearchPlugin.init({ indexStockStatus: true, bufferUpdates: true }),
  ],
};

function catalogueFile() {
  const rows = Array.from({ length: catalogue.products }, (_, number) => ({
    ...{ name: productOf(number).title, slug: `p${number}`, sku: `p${number}`, description: '' },
    ...{ price: catalogue.price / 100, taxCategory: 'standard', stockOnHand: catalogue.stock, trackInventory: true },
    ...{ assets: '', facets: '', optionGroups: '', optionValues: '', variantAssets: '', variantFacets: '' },
  }));
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join(',')).join('\n');
}

async function serve() {
  const app = await vendure.bootstrap(config);
  const handler = { code: vendure.dummyPaymentHandler.code, arguments: [{ name: 'automaticSettle', value: 'true' }] };
  await app.get(vendure.Populator).populateInitialData({
    defaultLanguage: vendure.LanguageCode.en,
    defaultZone: 'Home',
    countries: [{ code: 'US', name: 'United States', zone: 'Home' }],
    taxRates: [{ name: 'Standard', percentage: 10 }],
    paymentMethods: [{ name: 'Cash', handler }],
    shippingMethods: [],
    collections: [],
  });
  const asAdmin = () => app.get(vendure.RequestContextService).create({ apiType: 'admin' });
  const { channelId: id } = await asAdmin();
  await app.get(vendure.ChannelService).update(await asAdmin(), { id, pricesIncludeTax: true });
  await app
    .get(vendure.Importer)
    .parseAndImport(catalogueFile(), await asAdmin())
    .forEach(() => {});
  await app.get(vendure.SearchService).reindex(await asAdmin());
  return app.getUrl();
}

process.on('disconnect', () => process.exit(1));
if (role === 'worker') await (await vendure.bootstrapWorker(config)).startJobQueue();
process.send?.(role === 'server' ? await serve() : 'ready');
