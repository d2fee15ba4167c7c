import type { ReportWords } from "./words.ts";

export const ja: ReportWords = {
  language: "Japanese",
  title: { daily: "日報", weekly: "週報", monthly: "月報" },
  sections: {
    sales_summary: "売上",
    channel_breakdown: "チャネル別",
    customer_traffic: "来店状況",
    issues_and_actions: "課題と対応",
  },
  measures: {
    netSales: "純売上",
    orders: "注文数",
    averageTicket: "平均注文単価",
    guests: "客数",
    discounts: "値引額",
    refunds: "返金額",
    share: "構成比",
    quantity: "数量",
  },
  subjects: { channel: "チャネル", item: "商品", day: "日付", hour: "時間帯", store: "店舗" },
  current: { daily: "当日", weekly: "今週", monthly: "今月" },
  previous: { daily: "前週同曜日", weekly: "前週", monthly: "前月" },
  change: "増減",
  againstLastYear: "前年比",
  points: "ポイント",
  listSeparator: "、",
  bestDay: "最も好調な日は{{bestDay.name}}で、{{bestDay}}でした。",
  worstDay: "最も低調な日は{{worstDay.name}}で、{{worstDay}}でした。",
  peakHour: "ピークは{{peakHour.name}}で、注文は{{peakHour}}件でした。",
  targetProgress: "月間累計は{{monthToDate}}で、目標{{target}}に対する達成率は{{targetProgress}}です。",
  noIssues: "特に気になる点はありません。",
  noComparison: "指摘はありませんが、比較できるデータが揃っていないため、確認できた範囲は限られます。",
  allStores: "全店舗",
  sectionFailed: "セクション {id} は作成できませんでした。",
  notes: {
    title: "数値について",
    definition:
      "純売上は値引と返金を差し引いた額です。エクスポートで区別されている税、チップ、ギフトカードは含みません。",
    dayStarts: "営業日は{time}に切り替わります。",
    unfinished: "期間の途中です。データは{day}までで、比較も同じ日数で行っています。",
    missing: "データのない日（売上がないという意味ではありません）：{days}。",
    partial: "データが一部しかないため、比較していません：{days}。",
    estimated: "エクスポートに正確な値がないため推定しています：{measures}。",
    notHeld: "取り込んだファイルにない項目：{measures}。",
    thinComparison: "比較対象の期間にデータのない日があります。",
    itemsMissing: "商品別の数値には、商品明細のない売上は含まれません：{days}。",
    storesMissing: "データのない日がある店舗があります。",
  },
  issues: {
    low_day: [
      "{{0.name}}の純売上は{{0}}で、この曜日の通常の{{1}}を大きく下回りました。",
      "営業時間、人員、エクスポートの漏れを確認してください。",
    ],
    high_day: [
      "{{0.name}}の純売上は{{0}}で、この曜日の通常の{{1}}を大きく上回りました。",
      "好調の理由を調べ、翌日以降の在庫を確認してください。",
    ],
    falling_channel: [
      "{{0.name}}の注文は{{0.previous}}件から{{0}}件へ{{0.changePercent:size}}減少しました。",
      "このチャネルで注文を受け付けているか確認してください。",
    ],
    falling_item: [
      "{{0.name}}の販売数は{{0.previous}}個から{{0}}個に減少しました。",
      "在庫、価格、メニューでの位置を確認してください。",
    ],
    rising_discounts: [
      "値引額は{{0}}で、純売上の{{1}}にあたります。通常は{{2}}です。",
      "実施中の割引と、手動での値引を確認してください。",
    ],
    rising_refunds: [
      "返金額は{{0}}で、純売上の{{1}}にあたります。通常は{{2}}です。",
      "返金された注文に共通する商品やシフトがないか確認してください。",
    ],
    missing_days: ["データが欠けています：{days}。", "休業日でなければ、不足分のエクスポートを取り込んでください。"],
    target_at_risk: [
      "月間目標{{0}}の達成が危ぶまれます。着地見込みは{{1}}です。",
      "残りの閑散日に向けた施策を検討してください。",
    ],
    target_missed: [
      "月間目標{{0}}は未達でした。月間累計は{{1}}です。",
      "次の目標を決める前に、低調だった日を振り返ってください。",
    ],
  },
};
