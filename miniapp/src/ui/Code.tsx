import './code.css';

/** An id, hash or address. It runs from the left in every language, and one tap selects it all. */
export const Code = ({ children }: { children: string | null | undefined }) => (
  <code className="code" dir="ltr">
    {children}
  </code>
);
