import type { JSHandle, Page } from "@playwright/test";

/** Plays from inside the page, which is far faster than a call to the browser for each move. */
export interface Player {
  say(line: string): Promise<void>;
  press(label: string): Promise<void>;
  sees(selector: string): boolean;
  waitFor(selector: string): Promise<void>;
}

export function seatPlayer(page: Page): Promise<JSHandle<Player>> {
  return page.evaluateHandle((): Player => {
    // Each move is a task of its own, as a person's would be.
    const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
    const sees = (selector: string): boolean => document.querySelector(selector) !== null;
    return {
      sees,
      say(line) {
        const input = document.querySelector<HTMLInputElement>("[data-testid=chat-input]");
        if (!input) throw new Error("there is no input");
        input.value = line;
        input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
        return rest();
      },
      press(label) {
        const button = [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === label);
        if (!button) throw new Error(`there is no ${label} button`);
        button.click();
        return rest();
      },
      async waitFor(selector) {
        while (!sees(selector)) await rest();
      },
    };
  });
}
