import './people.css';

const colours = 6;

/** A name's first letters on a colour of the person's own, as Telegram shows somebody with no photo. */
export function Avatar({ name, telegramId }: { name: string; telegramId: number }) {
  const initials = name.match(/(?<!\S)[\p{L}\p{N}]/gu)?.slice(0, 2) ?? [];
  return (
    <span aria-hidden className="avatar" data-colour={telegramId % colours}>
      {initials.join('').toUpperCase()}
    </span>
  );
}
