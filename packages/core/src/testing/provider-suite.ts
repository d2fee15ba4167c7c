// What every provider and state store must do, as named cases that any test runner can loop over.
export { type ProviderCase, providerCases } from "./provider-cases.ts";
export { type StateCase, stateCases } from "./state-cases.ts";
