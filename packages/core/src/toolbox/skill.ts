/** Instructions that a model loads when it needs them. */
export interface Skill {
  name: string;
  description: string;
  content: string;
  /** Without it, every tenant has the skill. */
  tenantId?: string | undefined;
}
