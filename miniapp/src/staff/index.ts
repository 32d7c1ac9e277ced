import './staff.css';

export { AttentionPage } from './Attention.tsx';
export { AssistantPage } from './assistant/AssistantPage.tsx';
export { SalePage } from './counter/SalePage.tsx';
export { ImportPage } from './imports/ImportPage.tsx';
export { TransferPage } from './imports/TransferPage.tsx';
export { OrderControls } from './OrderControls.tsx';
export { OrderLedger } from './OrderLedger.tsx';
export { OfficePage } from './office/OfficePage.tsx';
export { CustomerPage } from './people/CustomerPage.tsx';
export { CustomersPage } from './people/CustomersPage.tsx';
export { PeoplePage } from './people/PeoplePage.tsx';
export { StaffMenu } from './StaffMenu.tsx';
export { StaffOrdersPage } from './StaffOrdersPage.tsx';
export { SealsPage } from './seals/SealsPage.tsx';
export { SessionLink } from './sessions/SessionLink.tsx';
export { SettingPage } from './setup/SettingPage.tsx';
export { SetupPage } from './setup/SetupPage.tsx';
