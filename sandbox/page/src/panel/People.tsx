import type { PersonView } from '../api.ts';

interface Props {
  people: PersonView[];
  chosen: string;
  onChoose: (key: string) => void;
}

export function People({ people, chosen, onChoose }: Props) {
  return (
    <nav className="people" aria-label="Whose phone">
      {people.map(({ key, name, language, unread }) => (
        <button type="button" key={key} aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          <span className={`avatar ${key}`} aria-hidden="true">
            {name[0]}
          </span>
          <strong>{name}</strong>
          <small>{key === 'owner' ? 'Owner' : `Customer · ${language?.toUpperCase()}`}</small>
          {unread > 0 && key !== chosen && (
            <span className="badge" role="img" aria-label={`${unread} unread`}>
              {unread}
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
