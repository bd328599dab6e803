# German comment adjuncts: the writer's attitude to what is said. Model-written.
# Older prose writes the adverbs in -weise as two words.
network: comment

sets:
  weise: [weise, " weise"]
  # After these, a word such as "natürlich" is an adjective.
  degree: [so, sehr, ganz, zu, nicht]

entries:
  # ---- On the whole proposition ----
  - choose: natural
    forms: [natürlich, selbstverständlich]
    not_after: <degree>
  - choose: natural
    forms: [natürlicher<weise>, naturgemäß, selbstredend, versteht sich]
  - choose: obvious
    forms: [offenbar, offensichtlich, augenscheinlich, offenkundig, bekanntlich]
  - choose: sure
    forms: [zweifellos, zweifelsohne, ohne (allen|jeden|) zweifel, unzweifelhaft, unstreitig, ohne frage, fraglos]
  - choose: prediction
    forms: [erwartungsgemäß, wie zu erwarten, kein wunder, (überraschender|erstaunlicher|merkwürdiger)<weise>,
      (seltsamer|sonderbarer|begreiflicher)<weise>, wider erwarten, zu (meinem|seinem|ihrem) erstaunen]
  - choose: presumption
    forms: [anscheinend, angeblich, scheinbar, (allem|dem) anschein(e) nach, wie es (scheint|schien|heißt)]
  - choose: desirability
    forms: [leider, hoffentlich, gottlob, gott sei dank, zum (glück|unglück),
      (glücklicher|unglücklicher|bedauerlicher|erfreulicher)<weise>]

  # ---- On the subject ----
  - choose: wisdom
    forms: [(kluger|klüglicher|dummer|törichter|thörichter|vernünftiger|leichtsinniger)<weise>, wohlweislich]
  - choose: morality
    forms: [(mit|zu) (recht|unrecht), mit vollem recht(e), (gerechter|billiger|freundlicher|fälschlicher)<weise>]
  - choose: typicality
    forms: [(typischer|bezeichnender)<weise>, wie (gewöhnlich|üblich|immer)]

  # ---- On the speech function ----
  - choose: assurance
    forms: [wahrhaftig, wahrlich, fürwahr, im ernst(e), auf ehre, bei gott, weiß gott, meiner treu,
      ich versichere (dir|dich|ihnen|sie|euch)]
  - choose: admission
    forms: [freilich, allerdings, zugegebenermaßen, ich (muss|muß) (gestehen|zugeben), ich gestehe]
  - choose: factual
    forms: [eigentlich, wirklich, tatsächlich, thatsächlich, in der (tat|that), in (wahrheit|wirklichkeit)]
  - choose: validity
    forms: [im allgemeinen, im großen und ganzen, im grunde, genau genommen, streng genommen, sozusagen, so zu sagen,
      gewissermaßen, gleichsam, (soviel|soweit|so viel) ich weiß]
  - choose: personal-engagement
    forms: [(ehrlich|offen|aufrichtig) (gesagt|gestanden), unter uns gesagt, im vertrauen gesagt, mit verlaub,
      ich für (mein|meinen) (teil|theil), meinesteils, meinestheils]
