export { answerQuestion, type PendingQuestion, pendingQuestions } from "./ask-user.ts";
export { createExtraToolsExtension, type ExtraToolsOptions } from "./extension.ts";
export { createExtraTools, loadSkills } from "./toolset.ts";
