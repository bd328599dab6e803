# German conjunction: the words that join clauses and sentences. Model-written.
# Complementisers, relatives and words that join mere phrases do not count. Older spellings are included.
network: conjunction

sets:
  dass: [dass, daß]
  pronoun: [ich, du, er, sie, es, wir, ihr, man]
  subject: [<pronoun>, der, die, das, ein, eine, mein, meine, sein, seine, ihre, dieser, diese, dieses]
  # A word that opens a clause, or a finite verb. Weak pasts go by their ending.
  opener: [<pronoun>, wenn, als, da, dann, nun, so, doch, wie, was, wer, weil, <dass>, sich, ist, sind, war, waren,
    hat, habe, haben, wird, wurde, kann, will, (muss|muß), ging, kam, sah, sprach, rief, stand, trat, nahm, gab, ließ,
    blieb, fand, hielt, zog, fuhr, lag, saß, "*te", "*ten"]
  # Nouns and adjectives that end like a weak past.
  no-verb: [(leu|wor|sei|tan|kar|gü|gäs|näch|kräf|geschich)te(n), garten, schatten, (al|gu|ro|kal|wei|brei|bun)te(n),
    "*heiten", "*keiten", "*schaften"]

ignore: [hin und (her|wieder), auf und ab, nach und nach, dann und wann, ganz und gar, ab und zu, hier und da,
  mehr oder weniger]

entries:
  # ---- Elaboration ----
  - choose: expository
    forms: [das heißt, d. h., mit ander(e)n worten, anders (gesagt|ausgedrückt), will sagen, und zwar]
  - choose: exemplifying
    forms: [zum (beispiel|exempel), z. b., beispielsweise]
  - choose: corrective
    forms: [oder (vielmehr|besser), (besser|genauer|richtiger) gesagt, beziehungsweise]
  - choose: distractive
    forms: [übrigens, (nebenbei|beiläufig) (gesagt|bemerkt), apropos]
  - choose: dismissive
    forms: [jedenfalls, wie dem auch sei, auf (jeden fall|alle fälle), ohnehin, sowieso]
  - choose: particularizing
    forms: [insbesondere, namentlich, vor allem, vor allen dingen]
  - choose: resumptive
    forms: [wie (schon|bereits|) gesagt, wie (schon|bereits|) erwähnt]
  - choose: summative
    forms: [kurzum, kurz (gesagt|und gut), mit einem wort(e), alles in allem, zusammenfassend]
  - choose: verifactive
    forms: [in der (tat|that), in wirklichkeit, tatsächlich, thatsächlich]

  # ---- Extension ----
  - choose: addition/positive
    forms: [und]
    place: start
  - choose: addition/positive
    forms: [und]
    place: middle
    before: <opener>
    not_before: <no-verb>
  - choose: addition/positive
    forms: [außerdem, ausserdem, überdies, zudem, obendrein, darüber hinaus, des weiteren, nicht nur, sondern auch,
      ebenfalls, gleichfalls]
  - choose: addition/positive
    forms: [auch, ferner]
    place: start
  - choose: addition/negative
    forms: [weder, auch nicht, geschweige (denn)]
  - choose: adversative
    forms: [aber, jedoch, hingegen, wohingegen, andererseits, andrerseits, ohne (<dass>|zu)]
  # Inside a clause, "doch" is a modal particle and "allein" means alone.
  - choose: adversative
    forms: [doch, allein, dagegen]
    place: start
  - choose: replacive
    forms: [sondern, stattdessen, statt dessen, (an)statt (<dass>|zu), im (gegenteil|gegentheil), vielmehr]
  - choose: subtractive
    forms: [außer (<dass>|wenn), nur <dass>, abgesehen davon, davon abgesehen]
  - choose: alternative
    forms: [oder]
    before: <opener>
    not_before: <no-verb>
  - choose: alternative
    forms: [entweder, oder aber]

  # ---- Enhancement ----
  - choose: simple
    forms: [dann, danach, darnach, hierauf, sodann, alsdann, nachher, vorher, zuvor, nachdem, bevor, zuerst, zunächst,
      zugleich, gleichzeitig, erstens, zweitens]
  # These are prepositions, nouns or words of comparison too.
  - choose: simple
    forms: [als, während, ehe]
    place: start
    before: <pronoun>
  - choose: complex
    forms: [sobald, solange, seitdem, seither, inzwischen, unterdessen, mittlerweile, währenddessen, schließlich,
      (bald|gleich|kurz) darauf, bis dahin, von (da|nun) an, kaum <dass>]
  - choose: complex
    forms: [bis, seit]
    place: start
    before: <pronoun>
  - choose: comparison
    forms: [als (ob|wenn), wie wenn, als (wäre|hätte|wollte|sei), gleichwie, desgleichen]
  - choose: comparison
    forms: [wie]
    after: ","
    before: <pronoun>
  - choose: means
    forms: [dadurch, wodurch, hierdurch, auf diese (weise|art)]
  # "Indem" gives a means or, in older prose, a time; "da" gives a reason or a time.
  - choose: enhancement
    forms: [indem]
  - choose: enhancement
    forms: [da]
    place: start
    before: <subject>
  - choose: general
    forms: [deshalb, deßhalb, deswegen, also, mithin, somit]
  - choose: general
    forms: [daher, darum, drum]
    place: start
  - choose: result
    forms: [folglich, infolgedessen, demnach, demzufolge, so <dass>, so<dass>]
  - choose: reason
    forms: [weil, zumal, aus diesem grund(e)]
  # Inside a question, "denn" is a modal particle.
  - choose: reason
    forms: [denn]
    place: start
  - choose: purpose
    forms: [um zu, auf <dass>, zu diesem zweck(e)]
  - choose: purpose
    forms: [damit]
    place: start
    before: <subject>
  - choose: purpose
    forms: [um]
    after: ","
    before: [sich, ihn, ihm, ihr, sie, es, mich, mir, nicht]
  - choose: conditional/positive
    forms: [wenn, falls, sofern, wofern, vorausgesetzt, in diesem fall(e), unter der bedingung]
  - choose: conditional/negative
    forms: [ander(e)nfalls, ansonsten, widrigenfalls, es sei denn, wenn nicht]
  - choose: conditional/negative
    forms: [sonst]
    place: start
  - choose: concessive
    forms: [obwohl, obgleich, obschon, obzwar, wenngleich, wiewohl, wenn auch, (auch|selbst) wenn, trotzdem, dennoch,
      gleichwohl, nichtsdestoweniger, dessen ungeachtet, dessenungeachtet, und doch, zwar]
  - choose: matter
    forms: [in dieser (hinsicht|beziehung), diesbezüglich, insofern, hinsichtlich, was das (betrifft|angeht)]
