import { afterAll, describe, expect, test } from "vitest";
import { readMacro, readPlaces } from "../src/index.ts";
import { workbook } from "./office.ts";
import { removeFiles, write } from "./till.ts";

afterAll(removeFiles);

const today = "2026-06-01";

describe("series", () => {
  const read = (content) => readMacro(write("prices.csv", content), { today });

  test.each([
    ["CPIX", "observation_date,CPIX\n2025-01-01,100.5\n2025-02-01,.\n2025-03-01,102.125"],
    ["prices", "Date,Index,Inflation\n3/1/2025,102.125,1.6\n1/1/2025,100.5,"],
    [
      "總指數",
      ',"物價指數",\n"統計期","總指數","年增率"\n"114年",101,2\n"114年1月",100.5,2\n"114年3月",102.125,2\n\n"註解："',
    ],
    ["VPI", "Monat;VPI\nJanuar 2025;100,5\nFebruar 2025;...\nMärz 2025;102,125"],
    [
      "CUUR0",
      "Series Id:,CUUR0\nYear,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec,HALF1\n2025,100.5,-,102.125,,,,,,,,,,101",
    ],
    [
      "CUUR0",
      "Series ID,Year,Period,Label,Value\nCUUR0,2025,M01,2025 Jan,100.5\nCUUR0,2025,M03,2025 Mar,102.125\nCUUR0,2025,M13,2025 Annual,101",
    ],
    [
      "D7BT",
      "Title,CPI INDEX\nCDID,D7BT\nRelease date,16-04-2025\n2025,101\n2025 Q1,101\n2025 JAN,100.5\n2025 MAR,102.125",
    ],
    ["Food", "Item,2025M01,2025M02,2025M03,2025M04\nFood,100.5,:,102.125 p,:"],
    [
      "HICP",
      workbook({
        Data: [
          ["Month", "HICP"],
          [{ serial: 45658 }, 100.5],
          [{ serial: 45717 }, 102.125],
        ],
      }),
    ],
  ])("layout %#: %s", async (id, content) => {
    expect(await read(content)).toEqual([
      {
        id,
        title: id,
        source: "prices.csv",
        date: today,
        points: [
          { month: "2025-01", value: 100.5 },
          { month: "2025-03", value: 102.125 },
        ],
      },
    ]);
  });

  test.each([
    ["Date,CPI\n2025-01,100\n2025-02,1O1\n2025-03,102", /Line 3: "1O1"/],
    ["Date,CPI\n2025-01,100\n2025-14,101\n2025-03,102", /Line 3: "2025-14"/],
    ["Date,CPI\n2025-01-01,100\n2025-01-02,101", /second value/],
    ["Date,CPI\n2025-01,#REF!\n2025-02,101\n2025-03,102", /Line 2: "#REF!"/],
    ["Monat;Lohn\n2025-01;3.450\n2025-02;3.475", /thousands/],
    ["Year,CPI\n2024,100\n2025,101", /No monthly figures/],
  ])("refusal %#", (content, message) => expect(read(content)).rejects.toThrow(message));
});

describe("places", () => {
  const read = (json) => readPlaces([write("near.json", JSON.stringify(json))], { today });
  const tags = { name: "Bean", amenity: "cafe", phone: "555", "addr:street": "High St", "addr:housenumber": "1" };
  const square = {
    type: "Polygon",
    coordinates: [
      [
        [11, 54],
        [13, 54],
        [13, 56],
        [11, 54],
      ],
    ],
  };

  test("a way is the same place from Overpass and from GeoJSON", async () => {
    const place = {
      id: "way/7",
      name: "Bean",
      kind: "cafe",
      latitude: 55,
      longitude: 12,
      details: { address: "High St 1" },
      source: expect.stringContaining("OpenStreetMap"),
      date: "2025-12-04",
    };
    const elements = [
      { type: "way", id: 7, center: { lat: 55, lon: 12 }, tags },
      { type: "node", id: 8, lat: 1, lon: 1, tags: { amenity: "cafe" } },
    ];
    expect(await read({ osm3s: { timestamp_osm_base: "2025-12-04T11:00:00Z" }, elements })).toEqual([place]);
    expect(
      await read({
        timestamp: "2025-12-04T11:00:00Z",
        features: [{ id: "way/7", properties: tags, geometry: square }],
      }),
    ).toEqual([place]);
  });

  test("a file of one's own is credited by its name", async () => {
    expect(await read({ features: [{ id: 1, properties: { Name: "Bean" }, geometry: square }] })).toMatchObject([
      { name: "Bean", source: "near.json", date: today },
    ]);
  });

  test.each([
    [{ features: [{ properties: tags, geometry: { coordinates: [724000, 6176000] } }] }, /WGS 84/],
    [{ remark: "runtime error: Query timed out", elements: [] }, /smaller area/],
    [{ elements: [{ type: "way", id: 1, tags }] }, /out center/],
    [[], /near.json: It is neither/],
  ])("refusal %#", (json, message) => expect(read(json)).rejects.toThrow(message));
});

test("an index that looks like a year and a month is not taken for the dates beside it", async () => {
  const file = write("prices.csv", "CPI,Date\n1324.122,2025-11-01\n1326.03,2025-12-01\n1327.4,2026-01-01\n");
  const [{ points }] = await readMacro(file, { today });
  expect(points.map(({ month }) => month)).toEqual(["2025-11", "2025-12", "2026-01"]);
});
