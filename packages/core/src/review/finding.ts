import * as z from "zod";

const findingSchema = z.object({
  kind: z.enum([
    "wrong_value",
    "wrong_subject",
    "wrong_measure",
    "wrong_period",
    "wrong_direction",
    "wrong_rank",
    "unsupported",
    "omission",
  ]),
  /** The draft's own words. Empty for an omission. */
  quote: z.string(),
  /** What is wrong, and the right value. */
  message: z.string(),
  factId: z.string().optional(),
});

export const reviewSchema = z.object({
  passed: z.boolean(),
  checked: z.number().describe("How many claims were checked."),
  findings: z.array(findingSchema),
});

export type Finding = z.infer<typeof findingSchema>;
export type Review = z.infer<typeof reviewSchema>;

/** A finding, before its words are quoted. */
export type Objection = Omit<Finding, "quote">;

/** Undefined for words that turn out not to be a claim that can be judged. */
export type Outcome = Objection | "holds" | undefined;
