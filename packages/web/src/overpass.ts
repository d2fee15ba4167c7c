import { clip, OSM_CREDIT, type OutsideServices, type Place, placeFromOsm } from "@asm/core";
import { Cache } from "./cache.ts";
import { ServiceClient } from "./service-client.ts";
import type { ServiceSettings } from "./settings.ts";

const AMENITIES = "cafe|restaurant|fast_food|bar|pub|biergarten|ice_cream|food_court|pharmacy|marketplace";

export function overpass(
  { url, cacheHours = 24 }: NonNullable<ServiceSettings["overpass"]>,
  timeoutMs: number,
): NonNullable<OutsideServices["places"]>["around"] {
  const client = new ServiceClient({
    name: "Overpass",
    setting: "services.overpass",
    timeoutMs,
    advice: { 504: "It is too busy: try again later." },
  });
  const cache = new Cache<Place[]>(cacheHours);
  const endpoint = new URL(url);
  if (/^\/(api\/?)?$/.test(endpoint.pathname)) endpoint.pathname = "/api/interpreter";

  return ({ latitude, longitude }, radiusMeters, signal) => {
    const around = `(around:${Math.ceil(radiusMeters)},${latitude.toFixed(6)},${longitude.toFixed(6)})`;
    // Only numbers go into the query. "out tags" would leave out the positions of nodes.
    const data = `[out:json][timeout:${Math.ceil(timeoutMs / 1000)}];(nwr[name][amenity~"^(${AMENITIES})$"]${around};nwr[name][shop]${around};);out center;`;
    return cache.get(around, async () => {
      const headers = { "content-type": "application/x-www-form-urlencoded" };
      const { elements, remark } = await client.json(endpoint, signal, {
        headers,
        body: String(new URLSearchParams({ data })),
      });
      // A query that ran out of time still answers 200, with some of the places: the nearest may be missing.
      if (typeof remark === "string" && /error/i.test(remark))
        throw client.failure(`stopped early ("${clip(remark, 200)}"). Try a smaller radius.`);
      if (!Array.isArray(elements))
        throw client.failure("sent no list of places. Check services.overpass in config.json.");
      const today = new Date().toISOString().slice(0, 10);
      return elements.flatMap((element) => placeFromOsm(element, OSM_CREDIT, today) ?? []);
    });
  };
}
