export function Guide() {
  return (
    <section className="guide" aria-labelledby="guide">
      <h2 id="guide">Try this</h2>
      <ol>
        <li>
          <strong>Fill a cart</strong> in the chat or in the Mini App.
        </li>
        <li>
          <strong>Pay</strong> with the test card. A PDF receipt arrives in the chat.
        </li>
        <li>
          <strong>Be the owner</strong> and mark the order ready.
        </li>
        <li>
          <strong>Change the language</strong> in the chat with the Mini App minimised. It follows at once.
        </li>
      </ol>
    </section>
  );
}
