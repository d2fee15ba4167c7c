/** A paragraph or a heading, whatever kind of file it came from. */
export interface Block {
  text: string;
  /** From 1 for a heading, and 0 for a paragraph. */
  level: number;
  page?: number;
}

export interface Outline {
  /** Where the file states one apart from its headings. */
  title?: string;
  blocks: Block[];
}

/** The headings above the place that a reader has reached. */
export class HeadingTrail {
  readonly #open: Block[] = [];

  enter(heading: Block): void {
    while ((this.#open.at(-1)?.level ?? 0) >= heading.level) this.#open.pop();
    this.#open.push({ ...heading, text: heading.text.slice(0, 200) });
  }

  get text(): string | null {
    return this.#open.map(({ text }) => text).join(" > ") || null;
  }
}

export const paragraphsOf = (text: string): Block[] =>
  text
    .split(/\n[^\S\n]*\n/)
    .flatMap((paragraph) => (paragraph.trim() === "" ? [] : { text: paragraph.trim(), level: 0 }));
