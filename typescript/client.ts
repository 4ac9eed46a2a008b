// A client for all three games. It knows no rule: it shows a view, and sends back a legal action.

import type { CambiazoView, CambioView, CamiciaView, Card, Reply } from "./cardrules.js";

export type View = CambioView | CambiazoView | CamiciaView;
export type ActionOf<V extends View> = V["legal_actions"][number];

/** What lies on the table, a line for each fact. Testing `game` narrows the view. */
export function table(view: View): string[] {
  switch (view.game) {
    case "cambio":
      return [...view.tables.map(row), `A red king counts ${view.rules.red_king}`];
    case "cambiazo":
      return [...view.tables.map(row), ...view.hands.map(row)];
    case "camicia":
      return [row(view.pile), `${view.owed} to pay`];
  }
}

function row(cards: (Card | "??" | null)[]): string {
  return cards.map((card) => card ?? "--").join(" ");
}

/** The cards that the last step showed to this viewer alone. Testing `type` narrows an event. */
export function glimpses(view: View): string[] {
  return view.events.flatMap((event) =>
    (event.type === "peeked" || event.type === "looked") && event.card !== "??"
      ? [`${event.place} is ${event.card}`]
      : [],
  );
}

/** Play one action, by whatever `send` reaches the host, and return what to tell the player. */
export async function play<V extends View>(
  view: V,
  action: ActionOf<V>,
  send: (action: ActionOf<V>, seen: number) => Promise<Reply>,
): Promise<string> {
  const reply = await send(action, view.step);
  return reply.violation ? `${reply.message} (${reply.violation.clause})` : reply.message;
}
