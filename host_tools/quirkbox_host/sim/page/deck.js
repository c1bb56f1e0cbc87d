// The cards to tap on a simulated reader. The page knows a card only by its place in the deck.

export function showDeck(cards, strip, send) {
  const shown = JSON.stringify(cards);
  if (strip.dataset.shown === shown) return;
  strip.dataset.shown = shown;
  const hadFocus = strip.contains(document.activeElement);
  strip.hidden = !cards.length;
  strip.replaceChildren(...cards.map(([place, label]) => button(label, () => send(`card ${place}`))));
  strip.scrollLeft = 0;
  if (hadFocus) strip.firstChild?.focus();
}

function button(textContent, onclick) {
  const ariaLabel = textContent ? `Tap card ${textContent}` : "Tap a card of the pile";
  const card = document.createElement("button");
  return Object.assign(card, { className: "card", textContent, ariaLabel, onclick });
}
