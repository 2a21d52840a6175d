import { el } from "../../lib/dom.js";

export function mount(stage) {
  return {
    show({ hand, prompt }) {
      stage.centre.replaceChildren(el("b", { class: "dare-card" }, hand?.[0][0] ?? "?"));
      const buttons = (prompt?.actions ?? []).map((action) => {
        const button = el("button", { class: "button grow" }, action === "dare" ? "Dare" : "Fold");
        button.disabled = !stage.canAct();
        button.addEventListener("click", () => stage.act(prompt.id, { action }));
        return button;
      });
      const row = el("div", { class: "row dare-choices" }, ...buttons);
      stage.controls?.replaceChildren(el("div", {}, row));
    },
  };
}

export function describe({ kind, seat }, nameOf) {
  return { text: `${nameOf(seat)}: ${kind}`, seat };
}

export function scorePart(key) {
  return { highest_card: "Highest card", beaten: "Beaten", folded: "Folded" }[key];
}
