declare module "opencc-js/dict/*" {
  /** Pairs such as `萬 万`, joined with `|`. */
  const pairs: string;
  export default pairs;
}
