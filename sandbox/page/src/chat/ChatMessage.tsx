import type { Document, Invoice, Message } from 'grammy/types';
import { fileUrl } from '../api.ts';
import { formatPrice, formatSize, formatTime } from '../format.ts';
import { Icon } from '../Icon.tsx';
import { usePhone } from '../phone/context.ts';
import { Keyboard } from './Keyboard.tsx';
import { RichText } from './RichText.tsx';
import './message.css';

export function ChatMessage({ message }: { message: Message }) {
  const { bot } = usePhone();
  const service = serviceText(message, bot.name);
  if (service) return <p className="service">{service}</p>;

  const { from, document, invoice, reply_markup } = message;
  const photo = message.photo?.at(-1);
  const text = message.text ?? message.caption;
  return (
    <article className={from?.is_bot ? 'message' : 'message own'} aria-label={`From ${from?.first_name}`}>
      <div className="bubble">
        {photo && (
          <img
            src={fileUrl(photo.file_id)}
            width={photo.width}
            height={photo.height}
            alt={`Sent by ${from?.first_name}`}
          />
        )}
        {document && <Attachment document={document} />}
        {invoice && <InvoiceSummary invoice={invoice} />}
        {text && <RichText text={text} entities={message.entities ?? message.caption_entities ?? []} />}
        <span className="time">
          {formatTime(new Date(message.date * 1000))}
          {!from?.is_bot && <Icon name="read" />}
        </span>
      </div>
      {reply_markup && <Keyboard messageId={message.message_id} rows={reply_markup.inline_keyboard} />}
    </article>
  );
}

function serviceText({ successful_payment: paid, refunded_payment: back, write_access_allowed }: Message, bot: string) {
  if (paid) return `You paid ${formatPrice(paid.total_amount, paid.currency)} to ${bot}`;
  if (back) return `${bot} refunded ${formatPrice(back.total_amount, back.currency)}`;
  return write_access_allowed && 'You allowed this bot to message you';
}

function Attachment({ document }: { document: Document }) {
  return (
    <a className="attachment" href={fileUrl(document.file_id)} target="_blank" rel="noreferrer">
      <Icon name="file" />
      <strong>{document.file_name}</strong>
      <small>{formatSize(document.file_size ?? 0)}</small>
    </a>
  );
}

function InvoiceSummary({ invoice }: { invoice: Invoice }) {
  return (
    <div className="invoice">
      <strong>{invoice.title}</strong>
      <p>{invoice.description}</p>
      <b>{formatPrice(invoice.total_amount, invoice.currency)}</b> <small>Invoice</small>
    </div>
  );
}
