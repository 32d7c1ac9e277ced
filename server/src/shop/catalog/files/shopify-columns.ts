/** Each field's header in Shopify's classic product CSV, then in the newer one. */
export const headers = {
  handle: ['Handle', 'URL handle'],
  title: ['Title'],
  description: ['Body (HTML)', 'Description'],
  taxonomy: ['Product Category'],
  type: ['Type'],
  published: ['Published', 'Published on online store'],
  option1: ['Option1 Name'],
  value1: ['Option1 Value'],
  option2: ['Option2 Name'],
  value2: ['Option2 Value'],
  option3: ['Option3 Name'],
  value3: ['Option3 Value'],
  sku: ['Variant SKU', 'SKU'],
  tracker: ['Variant Inventory Tracker', 'Inventory tracker'],
  quantity: ['Variant Inventory Qty', 'Inventory quantity'],
  policy: ['Variant Inventory Policy', 'Continue selling when out of stock', 'Inventory policy'],
  price: ['Variant Price', 'Price'],
  compareAt: ['Variant Compare At Price', 'Compare-at price'],
  picture: ['Image Src', 'Product image URL'],
  position: ['Image Position'],
  giftCard: ['Gift Card'],
  variantPicture: ['Variant Image', 'Variant image URL'],
  status: ['Status'],
} as const;

export type Field = keyof typeof headers;

export const optionFields = [
  { name: 'option1', value: 'value1' },
  { name: 'option2', value: 'value2' },
  { name: 'option3', value: 'value3' },
] as const;

/** How Shopify writes that a product has no options. */
export const noOption = { name: 'Title', value: 'Default Title' };
