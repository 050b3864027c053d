import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** Prints the figures as a Markdown table. */
export default class Table implements Reporter {
  private readonly rows = [["measure", "result", "target"]];

  onTestEnd(_: TestCase, { attachments }: TestResult): void {
    for (const { name, body } of attachments) {
      if (name === "figure") this.rows.push(JSON.parse(String(body)) as string[]);
    }
  }

  onEnd(): void {
    const width = (column: number): number => Math.max(...this.rows.map((row) => row[column]?.length ?? 0));
    this.rows.splice(1, 0, [0, 1, 2].map((column) => "-".repeat(width(column))));
    console.log();
    for (const row of this.rows) console.log(`| ${row.map((cell, column) => cell.padEnd(width(column))).join(" | ")} |`);
  }
}
