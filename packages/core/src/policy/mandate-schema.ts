import * as z from "zod";

export const toolCallSchema = z.strictObject({
  tool_name: z.string().min(1),
  arguments: z.record(z.string(), z.unknown()).default({}),
});

/** Lazy, like the other schemas of files that most starts never read. */
export const mandateSchema = z.lazy(() =>
  z.strictObject({
    vetoes: z
      .array(
        z.strictObject({
          name: z.string().min(1).max(100),
          description: z.string().optional(),
          read: toolCallSchema.optional().describe("A tool call whose result is `reading`."),
          when: z.string().describe("CEL over `reading`, `call` and `caller`. True blocks the call."),
          tools: z.array(z.string()).min(1).optional().describe("Default: every tool whose effect is `change`."),
        }),
      )
      .max(200)
      .refine(
        (vetoes) => new Set(vetoes.map(({ name }) => name)).size === vetoes.length,
        "two vetoes have the same name",
      ),
  }),
);
