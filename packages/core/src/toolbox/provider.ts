import type { Tenant } from "../policy/tenant.ts";
import type { SalesData } from "../sales/ports.ts";
import type { LibraryData } from "../search/ports.ts";
import type { OutsideServices, SourceData } from "../sources/ports.ts";

/** The host's data boundary. Data is reached only through a handle that is bound to one tenant. */
export interface AsmDataProvider {
  /** Asked at every call, so that a freeze or an import counts at once. */
  forTenant(tenantId: string): Promise<TenantData | undefined>;
  /** Outside services that come with this provider. */
  readonly services?: OutsideServices;
}

export interface TenantData extends SalesData, LibraryData, SourceData {
  readonly tenant: Tenant;
  /** Changes whenever the tenant's sales, stores or groups do. */
  readonly version: string;
}
