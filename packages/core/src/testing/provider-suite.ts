// What every provider, state store and adapter must do, as named cases that any test runner can loop over.

export { type Behaviour, behaviours, behaviourTable, exclusionOf } from "./contract.ts";
export {
  type Answer,
  answerFromText,
  type ContractAdapter,
  type ContractCall,
  type ContractHost,
  type RunOptions,
} from "./contract-host.ts";
export { type ContractMachine, createContractToolbox } from "./contract-toolbox.ts";
export { type ProviderCase, providerCases } from "./provider-cases.ts";
export { type StateCase, stateCases } from "./state-cases.ts";
