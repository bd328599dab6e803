# German modality, and the mood adjuncts of time and intensity. Model-written.
# A modal verb whose form does not tell its type (ability, permission, hearsay ...) chooses no type.
network: modality

sets:
  ss: [ss, ß]
  past: [te, test, ten, tet]
  es-ist: [es ist, es war, ist es, war es]

ignore: [nicht nur, immer mehr, noch (einmal|ein|eine|einen), wohl oder übel, leb(e|t|) wohl]

entries:
  # ---- Probability ----
  - choose: [probability, median, subjective, implicit]
    forms: [dürf<past>]
  - choose: [probability, outer/low, subjective, implicit]
    forms: [könn<past>]
  - choose: [probability, outer/high, objective, implicit]
    forms: [gewi<ss>, sicherlich, ganz (sicher|bestimmt), unbedingt, keinesfalls, auf keinen fall]
  - choose: [probability, median, objective, implicit]
    forms: [wahrscheinlich, vermutlich, vermuthlich, voraussichtlich, höchstwahrscheinlich, schwerlich]
  # "Wohl" also means well.
  - choose: [probability, median, objective, implicit]
    forms: [wohl]
    place: middle
    not_after: [sehr, so, recht, ganz, nicht, das, zum]
  - choose: [probability, outer/low, objective, implicit]
    forms: [vielleicht, möglicherweise, womöglich, eventuell, unter umständen]
  - choose: [probability, outer/high, subjective, explicit]
    forms: [ich bin (sicher|überzeugt|gewi<ss>), ich zweifle nicht, ich wette]
  - choose: [probability, median, subjective, explicit]
    forms: [ich (glaube|denke|vermute|vermuthe), (glaube|glaub|denke|denk) ich, meiner (meinung|ansicht) nach,
      meines erachtens, (mir|mich) (scheint|dünkt|däucht|deucht)]
    not_before: [an, daran]
  # Before a noun, "meine" is the possessive.
  - choose: [probability, median, subjective, explicit]
    forms: [ich meine, meine ich]
    place: end
  - choose: [probability, median, objective, explicit]
    forms: [<es-ist> (wahrscheinlich|anzunehmen|unwahrscheinlich)]
  - choose: [probability, outer/low, objective, explicit]
    forms: [<es-ist> (möglich|denkbar), (kann|mag) sein]

  # ---- Usuality ----
  - choose: [usuality, outer/high, objective, implicit]
    forms: [stets, nie, niemals, nimmer, jedesmal, jedes mal, allezeit, jederzeit, immerfort, fortwährend]
  # Before a comparative, "immer" means more and more.
  - choose: [usuality, outer/high, objective, implicit]
    forms: [immer]
    not_before: ["*er", noch]
    not_after: [noch, auch]
  - choose: [usuality, outer/high, objective, implicit]
    forms: [immer]
    before: [er, der, einer, dieser, hier, wieder, aber, unter, über, hinter]
    not_after: [noch, auch]
  - choose: [usuality, median, objective, implicit]
    forms: [oft, oftmals, öfter(s), häufig, gewöhnlich, meist(ens), zumeist, normalerweise, in der regel]
  - choose: [usuality, outer/low, objective, implicit]
    forms: [manchmal, zuweilen, bisweilen, mitunter, gelegentlich, selten, dann und wann, ab und zu, hin und wieder,
      von zeit zu zeit]

  # ---- Obligation ----
  - choose: [obligation, outer/high, subjective, implicit]
    forms: [mu<ss>(t), müssen, müsse, mü<ss>t, mu<ss><past>, mü<ss><past>, (darf|darfst|dürfen|durfte) nicht]
  - choose: [obligation, median, subjective, implicit]
    forms: [soll(st|en|t|e|), soll<past>]
  - choose: [obligation, outer/low, subjective, implicit]
    forms: [darf(st), dürfe(n), dürft, durf<past>, (brauche|brauchst|braucht|brauchen|brauchte) nicht]
  - choose: [obligation, outer/high, objective, implicit]
    forms: [verpflichtet, genötigt, genöthigt]
  - choose: [obligation, outer/high, subjective, explicit]
    forms: [ich (verlange|befehle|fordere|verbiete)]
  - choose: [obligation, outer/high, objective, explicit]
    forms: [<es-ist> (nötig|nöthig|notwendig|nothwendig|erforderlich|verboten)]

  # ---- Inclination ----
  - choose: [inclination, median, subjective, implicit]
    forms: [will(st), wolle(n), wollt, woll<past>, möch<past>]
  - choose: [inclination, outer/high, objective, implicit]
    forms: [fest entschlossen, um jeden preis]
  - choose: [inclination, median, objective, implicit]
    forms: [gern(e), ungern, bereitwillig, gewillt, (bin|ist|sind|war|waren|nicht) willens]

  # ---- Modal verbs of open type ----
  - choose: [outer/low, subjective, implicit]
    forms: [kann(st), könne(n), könnt, konn<past>, mag(st), möge(n), mögt, moch<past>]

  # ---- Temporality and intensity ----
  - choose: temporality
    forms: [schon, bereits, noch (immer|nicht), immer noch, nicht mehr, bald, längst, soeben]
  - choose: total
    forms: [völlig, gänzlich, vollends, durchaus, ganz und gar]
  - choose: degree/high
    forms: [fast, beinah(e), nahezu]
  - choose: degree/low
    forms: [kaum, ein wenig, einigermaßen]
  - choose: limiting
    forms: [nur, blo(ß|ss|s), lediglich]
  - choose: exceeding
    forms: [sogar, geradezu, nicht einmal]
