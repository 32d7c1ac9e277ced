import { useState } from 'react';
import { useView } from './api.ts';
import logo from './logo.svg';
import { Faults } from './panel/Faults.tsx';
import { Guide } from './panel/Guide.tsx';
import { Inspector } from './panel/Inspector.tsx';
import { People } from './panel/People.tsx';
import { Switch } from './panel/Switch.tsx';
import { Phone } from './phone/Phone.tsx';
import { useTheme } from './theme.ts';
import './panel/panel.css';

export function App() {
  const { view, online } = useView();
  const { theme, isDark, setDark } = useTheme();
  const [chosen, setChosen] = useState(new URLSearchParams(location.search).get('as'));
  const person = view?.people.find(({ key }) => key === chosen) ?? view?.people[0];
  if (!view || !person) return <p className="connecting">Connecting…</p>;
  const shop = view.faults.find(({ provider }) => provider === 'Shop');
  const owner = view.people.find(({ key }) => key === 'owner');

  function choose(key: string) {
    setChosen(key);
    history.replaceState(null, '', `?as=${key}`);
  }

  return (
    <div className="page">
      <header className="intro">
        <h1>
          <img src={logo} alt="" /> Tillroll
        </h1>
        <p>A small shop inside Telegram. The bot and the Mini App are real; Telegram, Stripe and the money are not.</p>
        <People people={view.people} chosen={person.key} onChoose={choose} />
      </header>
      <Phone key={person.key} bot={view.bot} person={person} theme={theme} online={online} />
      <aside className="panel">
        <Guide />
        <div className="card">
          <Switch label="Dark theme" on={isDark} onFlip={() => setDark(!isDark)} />
          <Faults faults={view.faults.filter((board) => board !== shop)} />
        </div>
      </aside>
      {shop && owner && <Inspector bot={view.bot} owner={owner} board={shop} theme={theme} online={online} />}
    </div>
  );
}
