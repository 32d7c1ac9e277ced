import './policy.css';

export { ApprovalsPage } from './ApprovalsPage.tsx';
export { PolicyPage } from './PolicyPage.tsx';
