// The public log, for the ear: the cards on the table, accusations and outcomes.

/** @import { Spoken } from "../../aloud/types.js" */

/**
 * `drinkName` is handed in, because importing it would split the game's bundle in two.
 * @param {(drink: string | null) => string} drinkName
 * @returns {Spoken<import("./types.js").TrickEvent>}
 */
export function spokenWith(drinkName) {
  return (event, nameOf, { gettext, again }) => {
    const name = event.seat === undefined ? "" : nameOf(event.seat);
    const drink = "drink" in event ? again(drinkName(event.drink)) : "";
    switch (event.kind) {
      case "race":
        return gettext("Go! Tap Done.");
      case "deal":
        return gettext("%(name)s is the first hostess.", { name });
      case "play": {
        const isWild = event.card === "wild";
        const card = isWild ? gettext("Wild card") : `${drink} ${event.card.split(":")[1]}`;
        return event.accusable
          ? gettext("%(name)s played %(card)s, off suit.", { name, card })
          : gettext("%(name)s played %(card)s.", { name, card });
      }
      case "life":
        return gettext("%(drink)s is the life suit.", { drink });
      case "accusation":
        return [
          gettext("%(name)s accused %(accused)s.", { name, accused: nameOf(event.accused) }),
          event.bluff ? gettext("Caught!") : gettext("Honest!"),
        ].join(" ");
      case "trick":
        return gettext("%(name)s took the trick.", { name });
      case "loser":
        return gettext("%(name)s has lost.", { name });
      case "verdict":
        return event.convincing
          ? gettext("The table is convinced!")
          : gettext("The table is not convinced!");
      case "proposal":
        return gettext("%(name)s wants to swap the drinks.", { name });
      case "leave":
        return gettext("%(name)s sat down.", { name });
      default:
        return "";
    }
  };
}
