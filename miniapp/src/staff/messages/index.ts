import './messages.css';

export { BroadcastsPage } from './BroadcastsPage.tsx';
export { ConversationPage } from './ConversationPage.tsx';
export { ConversationsPage } from './ConversationsPage.tsx';
export { GroupPage } from './GroupPage.tsx';
export { NewBroadcastPage } from './NewBroadcastPage.tsx';
