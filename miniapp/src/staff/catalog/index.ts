import './office-catalog.css';

export { CategoriesPage } from './CategoriesPage.tsx';
export { CouponsPage } from './CouponsPage.tsx';
export { EditProductPage } from './EditProductPage.tsx';
export { ProductsPage } from './ProductsPage.tsx';
