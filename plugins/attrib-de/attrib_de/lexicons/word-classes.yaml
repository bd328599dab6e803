# The closed classes of German, one token a form, with older spellings. Model-written.
network: word-classes

sets:
  ending: [e, em, en, er, es]
  ss: [ss, ß]
  past: [te, test, ten, tet]

entries:
  - choose: pronoun
    forms: [
      ich, mich, mir, du, dich, dir, er, ihn, ihm, sie, es, wir, uns, euch, ihnen, sich, einander, selbst, selber,
      mein(<ending>), dein(<ending>), sein(<ending>), ihr(<ending>), unser(<ending>), unsr<ending>, euer, eur<ending>,
      wer, wen, wem, wessen, was, dessen, deren, denen, derer,
      man, jemand(em|en|), niemand(em|en|), jedermann, etwas, nichts]
  - choose: determiner
    forms: [
      der, die, das, des, dem, den, ein(<ending>), kein(<ending>), dies(<ending>), jen<ending>, jed<ending>,
      welch(<ending>), solch(<ending>), manch(<ending>), all(<ending>), beid<ending>, einig<ending>, etlich<ending>,
      ander<ending>, andr<ending>, andern, viel(<ending>), wenig(<ending>), mehr, mehrere(n|r|), irgendein(<ending>),
      (der|die|das)(selbe|jenige), (des|dem|den|der|die)(selben|jenigen)]
  - choose: adposition
    forms: [
      ab, an, anstatt, auf, aus, au<ss>er, au<ss>erhalb, bei, bey, binnen, bis, durch, entlang, für, gegen, gegenüber,
      gemä<ss>, gen, hinter, in, infolge, innerhalb, jenseits, mit, mittels, nach, neben, nebst, ohne, samt, sammt,
      seit, statt, trotz, über, um, unter, von, vor, während, wegen, wider, zu, zwischen,
      # fused with the article
      am, ans, aufs, beim, durchs, fürs, im, ins, übers, ums, vom, vors, zum, zur]
  - choose: conjunction
    forms: [
      aber, als, bevor, bis, da, damit, da<ss>, denn, doch, ehe, entweder, falls, indem, jedoch, nachdem, ob, obgleich,
      obschon, obwohl, oder, seitdem, sobald, soda<ss>, sofern, solange, sondern, sowie, sowohl, und, während, weder,
      weil, wenn, wenngleich, wie, wiewohl, zumal]
  - choose: auxiliary
    forms: [
      sein, seyn, bin, bist, ist, sind, seid, seyd, sei(en), sey(en), war(st|en|t|), wär(e|est|st|en|et|), gewesen,
      haben, hab(e), hast, hat, habt, hat<past>, hät<past>, gehabt,
      werden, werde(t), wirst, wird, ward, wurde(st|n|t|), würde(st|n|t|), (ge)worden,
      kann(st), könne(n), könnt, (konn|könn)<past>, mu<ss>(t), müsse(n), mü<ss>t, (mu|mü)<ss><past>,
      darf(st), dürfe(n), dürft, (durf|dürf)<past>, soll(st|en|t|e|), soll<past>, will(st), wolle(n), wollt,
      woll<past>, mag(st), möge(n), mögt, (moch|möch)<past>]
  - choose: adverb
    forms: [
      wann, warum, weshalb, wo, woher, wohin, wo(bei|durch|für|mit|von|zu), wor(an|auf|aus|in|über),
      da, hier, dort, her, hin, daher, dahin, da(bei|durch|für|gegen|mit|nach|von|vor|zu),
      dar(an|auf|aus|in|über|um|unter), hier(auf|bei|mit|zu), überall, nirgends,
      bald, bereits, damals, dann, einmal, einst, immer, je, jemals, jetzt, nie, niemals, noch, nun, oft, schon, stets,
      wieder, zuweilen, also, dennoch, deshalb, deswegen, indessen, inde<ss>, sonst, trotzdem, zwar,
      beinahe, ebenso, fast, ganz, gar, genug, kaum, sehr, so, vielleicht]
  - choose: particle
    forms: [nicht, zu, ja, nein, auch, blo<ss>, denn, doch, eben, erst, etwa, mal, nur, sogar, wohl,
      (her|hin)(ab|auf|aus|ein|über|unter), empor, fort, zurück, zusammen]
  - choose: numeral
    forms: [eins, zwei, zwey, drei, drey, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, zwanzig, drei<ss>ig,
      vierzig, fünfzig, hundert, tausend, (erst|zweit|dritt)<ending>]
