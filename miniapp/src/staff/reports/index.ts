import './reports.css';

export { DashboardPage } from './DashboardPage.tsx';
export { DayClosePage } from './DayClosePage.tsx';
export { ReportsPage } from './ReportsPage.tsx';
