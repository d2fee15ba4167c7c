export type RoleDefinitions = Readonly<Record<string, readonly string[]>>;

/** These act on the host's machine, so owning a tenant does not bring them. */
export const HOST_PERMISSIONS: readonly string[] = ["commands", "system"];

/** Stands for every permission but the host's, including those that a host's own tools name. */
const EVERY_TENANT_PERMISSION = "*";

const BUILT_IN: RoleDefinitions = {
  owner: [EVERY_TENANT_PERMISSION],
  manager: ["sales", "reports", "search", "manager_documents", "approve", "script", "extra"],
  staff: ["search", "script", "extra"],
  operator: [...HOST_PERMISSIONS, "script"],
};

export class Roles {
  readonly #permissions: Map<string, readonly string[]>;

  constructor(further: RoleDefinitions = {}) {
    this.#permissions = new Map(Object.entries({ ...BUILT_IN, ...further }));
  }

  get names(): string[] {
    return [...this.#permissions.keys()];
  }

  allow(roles: readonly string[], permission: string): boolean {
    return roles.some((role) => {
      const held = this.#permissions.get(role) ?? [];
      return (
        held.includes(permission) || (held.includes(EVERY_TENANT_PERMISSION) && !HOST_PERMISSIONS.includes(permission))
      );
    });
  }

  /** Whether `granted` may do all that `claimed` may: an owner can act as staff, but not the reverse. */
  cover(granted: readonly string[], claimed: readonly string[]): boolean {
    return claimed.every(
      (role) =>
        granted.includes(role) || this.#permissions.get(role)?.every((permission) => this.allow(granted, permission)),
    );
  }
}
