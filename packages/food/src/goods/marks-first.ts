const FREE_FROM = "(?:gluten|wheat|dairy|lactose|milk|egg|nut|peanut|soya?|sesame|sugar|alcohol|meat|grain|caffeine)";
/** What a label promises. No recipe does any of this to a food at home. */
const PROMISE = `${FREE_FROM}[- ]?free|vegan|vegetarian|plant[- ]based|non[- ]?dairy|halal|decaf\\w*|canned|tinned|(?:un)?salted|(?:un)?sweetened|(?:un)?smoked|(?:low|reduced)[- ](?:sodium|salt|fat)|(?:non|full)[- ]?fat|fat[- ]free|whole[- ]?(?:meal|wheat|grain)|no[- ]salt[- ]added|skin-on|bone-in|boneless|skinless`;
const PROMISES = new RegExp(
  `^(?:(?:preferably|ideally|certified|must be|use) )?((?:${PROMISE})(?: (?:and )?(?:${PROMISE}))*)$`,
  "i",
);
/** These are also done at home, so they count only as the first remark: not in "washed, dried". */
const FORM = /^(?:dried|frozen)$/i;

/** Takes the words that change what one buys out of the remarks, and puts them before the name. */
export function withMarks(name: string, remarks: string[]): { name: string; remarks: string[] } {
  const marks: string[] = [];
  const rest = remarks.map((remark, index) => {
    const pieces = remark.split(/[,;]\s*/).map((piece) => piece.trim());
    const kept = pieces.filter((piece, at) => {
      const isFirst = at === 0 && remarks.slice(0, index).join("") === "" && !/butter|cream/i.test(name);
      const mark = PROMISES.exec(piece)?.[1] ?? (isFirst && FORM.test(piece) ? piece : undefined);
      if (!mark || /^(?:or|if(?! using un))\b/i.test(pieces[at + 1] ?? "")) return true;
      if (!name.toLowerCase().includes(mark.toLowerCase())) marks.push(mark.toLowerCase().replace(/ free/g, "-free"));
      return false;
    });
    return kept.length === pieces.length ? remark : kept.join(", ");
  });
  return { name: [...marks, name].join(" "), remarks: rest };
}

/** "Pasta (gluten free)" is gluten-free pasta. */
export function marksFirst(written: string): string {
  if (!/[,(]/.test(written)) return written;
  const [own = "", ...others] = written.split(/[,()]/).map((piece) => piece.trim());
  const { name, remarks } = withMarks(own, [others.filter(Boolean).join(", ")]);
  return name === own || own === "" ? written : [name, ...remarks].filter(Boolean).join(", ");
}
