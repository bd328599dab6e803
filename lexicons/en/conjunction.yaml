# English conjunction: the words that join clauses and sentences. Model-written.
# A clause may be non-finite ("by trying") or share its subject ("she rose and left"). Words that join
# mere phrases ("bread and butter"), complementisers and relatives do not count.
# Most conditions ask whether a clause follows, going by the next words; `pos` decides where there are tags.
network: conjunction

sets:
  pause: [",", ";", ":", "-", "--", "—", "–", "(", "...", "…", ".", "!", "?"]
  stop: [",", ".", ";", "!", "?"]
  nominative: [i, he, she, we, they, thou]
  subject: [<nominative>, you, it, there, ye, u, nobody, (some|any|every)(one|body)]
  object: [me, him, us, them, it, you, thee, "*self", "*selves"]
  determiner: [the, a, an, this, that, these, those, my, your, his, her, its, our, their, thy, some, any, "no", all,
    every, each]
  be: [am, is, are, was, were, be, been, being, "'m", "'re", "'s"]
  auxiliary: [<be>, have, has, had, having, do, does, did, can, ca, could, may, might, must, shall, should, will, wo,
    would, ought]
  preposition: [about, against, among, at, between, by, for, from, in, into, of, "on", over, through, to, under, upon,
    with, without]
  particle: [up, down, out, "off", away, back, "on", in, over, home, here, there, again]
  question-word: [what, who, which, when, where, why, how, whether]
  # Words that open a clause more often than they open a phrase.
  opener: [<subject>, <auxiliary>, <question-word>, if, as, because, while, after, since, though, although, once, then,
    now, so, yet, thus, also, still, just, never, always, soon, not, "no", that, this, these, here, please, maybe,
    perhaps, probably, hence, therefore, thanks, today, suddenly, finally, presently, all, one, another, ","]
  # Common verbs, for "and" or "or" before a clause with no subject of its own. The rest go by their ending.
  verb: [
    (accept|add|admit|agree|allow|answer|appear|arrange|arrest|arrive|ask|attend|avoid|bear|beat|become|beg|begin)(s),
    (believe|bid|break|bring|build|burn|buy|call|cancel|change|check|choose|collect|come|confirm|consider)(s),
    (continue|cook|create|cut|decide|delete|deliver|destroy|develop|die|draw|drink|drive|drop|eat|enjoy|enter)(s),
    (execute|expect|explain|fall|feel|fight|fill|find|follow|forget|forgive|forward|get|give|grow|hang|hear|help)(s),
    (hide|hit|hold|hope|improve|include|join|keep|kill|know|laugh|lay|lead|learn|leave|let|lie|like|listen|live)(s),
    (look|lose|love|make|meet|move|need|offer|pack|pay|pick|play|pray|prepare|print|protect|prove|provide|pull)(s),
    (put|raise|read|receive|recommend|remain|remember|remove|replace|retire|return|review|run|save|say|schedule)(s),
    (see|seek|seem|sell|send|serve|set|shake|share|shine|show|sign|sing|sit|sleep|speak|spend|stand|start|stay)(s),
    (stop|submit|subscribe|suggest|support|take|talk|taste|tear|tell|thank|think|throw|treat|turn|type|understand)(s),
    (abandon|achieve|adjust|adopt|advise|amuse|announce|approve|assist|assume|attach|bake|borrow|breathe)(s),
    (compare|complain|connect|convince|defend|describe|determine|discover|earn|encourage|ensure|establish)(s),
    (examine|explore|feed|gather|ignore|imagine|inform|insist|install|introduce|invest|invite|lend|lift|maintain)(s),
    (manage|obey|obtain|operate|perform|persuade|pour|pretend|prevent|produce|pursue|realise|recover|reduce)(s),
    (refuse|relax|repeat|require|resolve|restore|reveal|ride|rise|seize|settle|solve|steal|suffer|swim|threaten)(s),
    (update|use|view|visit|wait|walk|want|wear|win|wonder|work|write)(s),
    (catch|discuss|do|fetch|finish|fix|go|kiss|pass|push|reach|teach|touch|wash|watch|wish)(es),
    (appl|bur|carr|cr|den|fl|hurr|marr|repl|stud|tr|worr)(y|ies),
    ate, became, began, bent, blew, bore, bought, broke, brought, built, came, caught, chose, clung, crept, drank, drew,
    drove, fell, felt, flew, flung, forgot, fought, found, gave, given, gone, got, grew, heard, held, hid, hung, kept,
    knelt, knew, leant, left, lit, lost, made, meant, met, paid, ran, rang, rode, rose, said, sang, sank, sat, saw,
    seen, sent, shook, shot, shut, slept, sold, sought, spent, spoke, sprang, stolen, stood, struck, swept, swore,
    taken, taught, thought, threw, told, took, tore, understood, went, wept, woke, won, wore, wrote,
    "*ed", "*ing", "*ify", "*ize", "*ulate(s)", "*uate(s)", "*ibute"]
  # Words in -ing that are not participles.
  ing-noun: [(some|any|no|every)thing, thing, morning, evening, king, spring, ring, during]
  # Words that open a noun group, and may so open a subject.
  article: [the, my, your, his, her, its, our, their]
  # A verb that is not listed gives itself away by its object, its particle or its adverb: "and mend it".
  unlisted-verb: ["* (the|a|an|my|your|his|our|their|some|me|him|us|them|it|up|out|off|away)", "*ly *ed", "*ly *ing"]
  # A short subject and its verb. A singular verb rules out a subject that is itself a pair ("Ann and Tom are").
  singular-clause: ["* (is|was|has|does)", "* * (is|was|has)"]
  finite: [is, was, are, were, has, have, had, will, would, can, could, did, came, went, got, left, began, fell, "*ed"]
  short-clause: ["* <finite>", "<article> * <finite>"]
  # A noun group that a mark closes before any verb has come.
  bare-noun: ["(<article>|a|an) * <stop>"]
  # A participle after one of these is a second adjective: "anxious and worried".
  adjective: ["*ous", "*ful", "*less", "*ible", pale, old, tall, thin, cold, dark, hungry, weary, "(a|an|very|so) *ed"]
  # Words that go on with a list or a description: "cross, and rude, and thoughtless".
  phrasal: [a, an, of, to, by, for, from, into, down, up, over, under, against, other(s), two, three, some, many, much,
    more, most, very, even, little, great, good, old, young, long, white, black, red, <object>, certain,
    "*ous", "*ful", "*less", "*ive", "*able", "*ible", "*ical", "*ic", "*tion(s)", "*ness", "*ity"]
  # Words that take an object without being verbs.
  no-verb: [<preposition>, across, along, around, round, behind, beyond, above, below, beneath, near, like, toward(s),
    within, up, down, out, "off", even, half, both, such, quite, rather, <ing-noun>]
  # Words after which "as" names a role or completes a comparison.
  takes-as: [such, same, much, many, well, far, known, (regard|treat|act|consider)(s|ed|ing|),
    (describ|serv)(e|es|ed|ing)]
  # Verbs after which "if" and "when" open a reported question.
  asking: [(ask|wonder|doubt)(s|ed|ing|), (inquir|enquir)(e|ed), know, knew, see, sure, tell]

ignore: [
  # pairs that are one phrase
  up and down, to and fro, now and (then|again), here and there, by and by, more and more, less and less,
  again and again, over and over, in and out, on and on, round and round, back and forth, one and all,
  (you|he|she|father|mother|wife|husband|brother|sister|friend) and (i|me),
  and so (on|forth), and the like, and a half, more or less, sooner or later, or (two|three|so|other|not),
  # fixed phrases
  because of, as yet, as usual, as (much|many|good) as, (all|none|cannot) but, (no|any|every)thing but,
  (nought|naught) but,
  (a|the) while, so (much|many|little|few|far|long|very), thus far, if you please, at (first|last) sight]

entries:
  # ---- Elaboration ----
  - choose: expository
    forms: [
      in other words, that is to say, which is to say, i.e., viz., to wit, namely, to put it (another way|differently),
      put (another way|differently|simply), simply put, to put it (simply|plainly), in plain (words|english|terms),
      by which i mean, what i mean is, i mean to say, in simple terms]
  - choose: expository
    forms: [that is, i mean]
    place: start
    before: [",", ":", "—", "--"]
  - choose: exemplifying
    forms: [
      for example, for instance, e.g., to illustrate, by way of (example|illustration), as an (example|illustration),
      to (give|take) (an|one) example, a case in point, for one thing, to name (but) a few]
  - choose: corrective
    forms: [
      or rather, or at least, or better still, to be (more) (precise|exact|accurate), more (precisely|accurately),
      on second thought(s), nay rather, or should i say, strictly speaking, leastways]
  - choose: corrective
    forms: [at least, rather, not that]
    place: start
    before: [",", <subject>]
  - choose: distractive
    forms: [incidentally, by the by(e), btw, in passing, parenthetically, come to think of it, while i think of it,
      that reminds me, before i forget]
  - choose: distractive
    forms: [by the way]
    place: end
  - choose: dismissive
    forms: [in any (case|event), at any rate, at all events, anyway(s), anyhow, be that as it may, leaving that aside,
      that aside, in either case, whatever the case]
  - choose: particularizing
    forms: [in particular, more (especially|particularly|specifically), to be specific, (most) notably]
    not_after: [<ing-noun>, nobody, anybody, one]
  - choose: particularizing
    forms: [especially, particularly, specifically, above all]
    place: start
    before: [<subject>, ",", if, when, as, since, because, after, now]
  - choose: resumptive
    forms: [as i was saying, as i (have) said (before), to get back to, to come back to,
      to return to the (point|subject), getting back to, coming back to,
      as (mentioned|noted|stated) (above|earlier), where was i]
  - choose: resumptive
    forms: [to resume, to continue, to return, to proceed]
    place: start
    before: <pause>
  - choose: summative
    forms: [to sum up, to summari(s|z)e, in (summary|conclusion), all in all, in a nutshell, to cut a long story short,
      (to make a) long story short, the long and (the) short of it, summing up, to be brief]
  - choose: summative
    forms: [in (short|brief|sum|fine), in a word, briefly, to conclude, overall]
    after: [<pause>, and, but]
    before: [<pause>, <subject>, the]
  - choose: summative
    forms: [in (short|brief|sum|fine), in a word, briefly, to conclude, overall]
    not_after: "*"
    before: [<pause>, <subject>, the]
  - choose: verifactive
    forms: [in fact, as a matter of fact, in (point of|actual) fact, in reality, in truth]
  - choose: verifactive
    forms: [actually, indeed]
    place: start
    before: [<subject>, <determiner>, ","]

  # ---- Extension ----
  # Each entry for "and" leaves out what the earlier ones take, so that a match has one line to show.
  # It joins clauses before a verb or a word that opens a clause ...
  - choose: addition/positive
    forms: [and, "&"]
    before: [<opener>, <verb>]
    not_before: <ing-noun> <stop>
    not_after: <adjective>
  - choose: addition/positive
    forms: [and, "&"]
    before: [<opener>, <verb>]
    after: <adjective>
    not_before: ["*ed", "*ing"]
  - choose: addition/positive
    forms: [and, "&"]
    place: middle
    before: [<unlisted-verb>, <singular-clause>]
    not_before: [<opener>, <verb>, <no-verb>, "* <stop>", "* (who|which|that|<subject>) (is|was|has)"]
  # ... or after a mark, unless that is the comma of a list ...
  - choose: addition/positive
    forms: [and]
    place: start
    not_after: [",", "-"]
    not_before: [<opener>, <verb>]
  - choose: addition/positive
    forms: [and]
    after: [",", "-"]
    not_before: [<opener>, <verb>, <phrasal>, <bare-noun>, "* (<stop>|and)", "-", "<article> * of",
      "<article> * * (of|and)"]
  # ... or after a pronoun or a particle, which tend to close a clause, or after a bare verb ...
  - choose: addition/positive
    forms: [and]
    place: middle
    after: [<object>, <particle>, "(to|will|would|can|could|should|must|please) *"]
    not_after: [<pause>, <determiner>]
    not_before: [<opener>, <verb>, <unlisted-verb>, <singular-clause>, <phrasal>, <article>, yours, <particle>]
  # ... or between a finished predicate and a new subject: "it was late and the shops had shut".
  - choose: addition/positive
    forms: [and]
    place: middle
    before: <article>
    after: ["<be> *", "<be> * *", "<be> * * *", "*ed", "*ly", <particle>]
    not_after: ["<article> *"]
    not_before: [<singular-clause>, <bare-noun>, "<article> * of"]
  - choose: addition/positive
    forms: [and to]
    before: [<verb>, <unlisted-verb>, be, have]
    not_before: ["*ed", "*ing", <determiner>, <object>]
    pos: CCONJ
  - choose: addition/positive
    forms: [as well as, besides, in addition to]
    before: "*ing"
    not_before: <ing-noun>
  - choose: addition/positive
    forms: [
      moreover, furthermore, in addition, additionally, what is more, what's more, and also, but also, not only,
      on top of (that|this), besides which, not to mention, to boot, into the bargain, for another thing, withal]
  - choose: addition/positive
    forms: [also]
  - choose: addition/positive
    forms: [besides, further, plus]
    place: start
    before: [<pause>, <subject>]
  - choose: addition/positive
    forms: [too, as well]
    before: [",", ".", "!", "?", ";"]
  - choose: addition/negative
    forms: [nor, neither]
    before: [<auxiliary>, <verb>, <unlisted-verb>]
    not_before: [<no-verb>, <determiner>]
  - choose: addition/negative
    forms: [and neither, nor yet, let alone, (much|still) less]
    place: start
  - choose: adversative
    forms: [but]
    pos: CCONJ
    # "Is but a child": only.
    not_after: [<auxiliary>, <nominative>, <preposition>, "no", one, and]
    not_before: [<bare-noun>, of, little, few, one <stop>]
  - choose: adversative
    forms: [but]
    after: [<auxiliary>, <nominative>, <preposition>, "no", one]
    before: [<nominative>, it <be>, there <be>]
    pos: CCONJ
  - choose: adversative
    forms: [whereas, on the other hand, (by|in) contrast, conversely, then again, but then]
  - choose: adversative
    forms: [however]
    before: [<pause>, <subject>, <determiner>]
  - choose: adversative
    forms: [without]
    before: ["*ing", "(even|ever|first|once|*ly|<object>|my|his|their) *ing"]
    not_before: <ing-noun>
  - choose: replacive
    forms: [on the contrary, but rather, in (its|their) stead, contrariwise]
  - choose: replacive
    forms: [instead]
    not_before: of
  - choose: replacive
    forms: [instead of, in lieu of, rather than]
    before: [<verb>, <auxiliary>, <unlisted-verb>, "* *ing"]
    not_before: <no-verb>
  - choose: subtractive
    forms: [
      except (that|when|where|if), excepting that, save (that|when|where), but for the fact that,
      (apart|aside) from (that|this), other than that, except for (that|this), with (this|that) exception]
  - choose: subtractive
    forms: [except, only]
    place: start
    before: <nominative>
  - choose: alternative
    forms: [or, and/or]
    before: [<opener>, <verb>]
  - choose: alternative
    forms: [or, and/or]
    before: <unlisted-verb>
    place: middle
    not_before: [<opener>, <verb>, <no-verb>]
  - choose: alternative
    forms: [or to]
    before: [<verb>, <unlisted-verb>, be, have]
    not_before: ["*ed", "*ing", <determiner>, <object>]
    pos: CCONJ
  - choose: alternative
    forms: [either]
    before: <verb>
  - choose: alternative
    forms: [or]
    not_after: "*"
    not_before: [<opener>, <verb>]
  - choose: alternative
    forms: [or else, alternatively, or again, as an alternative]

  # ---- Enhancement: time and place ----
  - choose: simple
    forms: [when]
    # After a noun of time it is a relative.
    not_after: [<asking>, (time|day|moment|hour|night|evening|morning|year|occasion)(s)]
  - choose: simple
    forms: [whenever, whilst, wherever, whereupon, and then, afterward(s), thereafter, subsequently, previously,
      simultaneously, firstly, secondly, thirdly, lastly, first of all, last of all, to (begin|start) with,
      in the (first|second) place, before (that|this) time]
  - choose: simple
    forms: [while]
    not_after: [<determiner>, little, long, short, good, great, worth]
    pos: SCONJ
  # These are prepositions too.
  - choose: simple
    forms: [after, before, ere]
    before: [<nominative>, there, "*ing"]
    not_before: <ing-noun>
  - choose: simple
    forms: [after, before, ere, once]
    before: <short-clause>
    not_before: [<pause>, <object>, <auxiliary>, "<determiner> *ed", "* <subject>", <subject>, "*ing",
      and, who, which, all, more]
    not_after: [at, for, hour, day, year]
    pos: SCONJ
  # "Before you" may be a whole phrase, but not if the clause runs on.
  - choose: simple
    forms: [(after|before|ere) (you|it)]
    before: [<auxiliary>, <verb>]
  - choose: simple
    forms: ["on", upon, in]
    place: start
    before: "*ing"
    not_before: <ing-noun>
  - choose: simple
    forms: [once]
    before: <subject>
    not_after: [at, for]
  # After "if" or "well", and at the end of a clause, "then" draws a conclusion.
  - choose: simple
    forms: [then]
    not_after: [",", well, why, ah, oh, till, until, since, by, the, you]
    not_before: [<pause>, you, why, what, let]
  - choose: conditional/positive
    forms: [then]
    place: start
    not_after: [",", well, why]
    before: [you, why, what, let]
  - choose: simple
    forms: [then]
    after: ","
    not_before: [<pause>, <subject>]
  - choose: simple
    forms: [first, next, finally, later, after (that|this), before (that|this)]
    place: start
    before: [",", <nominative>]
  - choose: complex
    forms: [
      as soon as, no sooner, by the time, (every|each) time, (just|even) as, ever since, meanwhile, meantime,
      in the meantime, at (that|this) (moment|instant|point), at the same (moment|instant), thereupon, hereupon,
      (till|until|since|by) then, up to (then|that time), from then on, thenceforth, thenceforward, henceforth,
      (soon|shortly|immediately) after(wards), (a|the next) moment later, the next (moment|instant|minute), next time,
      after a (while|time), at (last|length), in the end, presently, straightaway, on (this|that|another) occasion]
  - choose: complex
    forms: [until, till, til]
    before: [<subject>, <determiner>, <verb>, <short-clause>]
    not_before: [<bare-noun>, <ing-noun>]
  - choose: complex
    forms: [the (moment|instant|minute), directly]
    before: <nominative>
  # "Since" gives a reason when it opens a clause after a pause, and a time when it runs on.
  - choose: complex
    forms: [since]
    place: middle
    before: [<subject>, "*ing", <short-clause>, "<article> * * <finite>"]
    not_before: [<ing-noun>, <bare-noun>, "* <nominative>"]
    pos: SCONJ

  # ---- Enhancement: manner ----
  - choose: comparison
    forms: [as if, as though, likewise, similarly, in the same way, in (like|the same) manner, by the same token,
      in a (similar|different) way, much as]
  # Plain "as" gives a likeness, a time or a reason, and its neighbours do not tell which.
  - choose: enhancement
    forms: [as]
    before: [<subject>, <auxiliary>, "*ed"]
    not_after: [such, same, as well, "such *", "such (a|an) *"]
    pos: SCONJ
  - choose: enhancement
    forms: [as]
    before: [<short-clause>, "* * (is|was|are|were|has|had)", "the * * <finite>"]
    not_before: [<bare-noun>, "(the|a|an) * of", "* <stop>", "* (as|who|which|that)", <pause>, to, for, much, well,
      <subject>, <auxiliary>, "*ed", "(a|an) *ed"]
    not_after: [<takes-as>, <object>, her]
    pos: SCONJ
  - choose: comparison
    forms: [like]
    before: <nominative>
    not_after: [<subject>, <auxiliary>, not, "n't", "'d"]
    pos: [SCONJ, ADP]
  - choose: comparison
    forms: [like]
    after: [(look|sound|feel|seem)(s), looked, sounded, felt, seemed]
    before: [you, it, there, <short-clause>]
    not_before: [<nominative>, "(a|an|the) *ed", "* <stop>"]
    pos: SCONJ
  - choose: comparison
    forms: [like (you|it)]
    before: [said, say, <auxiliary>]
    pos: SCONJ
  - choose: comparison
    forms: [than]
    before: [<subject>, <auxiliary>, "*ed", "*ing"]
    not_before: <ing-noun>
  - choose: means
    forms: [thereby, whereby, by (this|that|these|which|such) means, in (this|that) (way|manner), in so doing,
      (by|in) doing so, by so doing, by dint of]
  - choose: means
    forms: [by, by not]
    before: ["*ing", "*ly *ing"]
    not_before: <ing-noun>
    not_after: [caused, followed]

  # ---- Enhancement: cause ----
  - choose: general
    forms: [therefore, and so, ergo, (that|this|which) is why, that's why]
  - choose: general
    forms: [hence, thus, wherefore]
    place: start
  # Before an adjective or an adverb, "so" is a degree word.
  - choose: general
    forms: [so]
    place: start
    before: [<subject>, <determiner>, <question-word>, ",", if, now, please, let, do, just, here, after, as, in]
  - choose: general
    forms: [so]
    place: middle
    before: <subject>
    not_after: [say, said, think, thought, do, did, if, even, hope]
  - choose: result
    forms: [consequently, accordingly, as a (result|consequence), in consequence, with the result that,
      so much so that, insomuch that, to such an extent that, it follows that, the upshot (is|was)]
  - choose: result
    forms: [so that]
    place: start
  - choose: result
    forms: [that]
    after: ["so *", "such (a|an) *", "such (a|an) * *", "so * and *"]
    before: [<subject>, <determiner>]
    not_after: [<pause>, <subject>, <preposition>, <auxiliary>, and, sure, glad, sorry, afraid, "so <subject> *"]
    pos: SCONJ
  - choose: reason
    forms: [cause]
    before: <nominative>
    not_after: [<determiner>, good, what, whatever]
  - choose: reason
    forms: [
      because, "'cause", cuz, coz, cos, bc, b/c, inasmuch as, forasmuch as, seeing as, now that, given that,
      for (this|that|which) reason, for these reasons, for the (simple) reason that, on (this|that) account,
      on account of (this|that), on the ground(s) that, (due|owing) to the fact that, in view of the fact that]
  - choose: reason
    forms: [since, seeing that, considering (that)]
    place: start
    before: [<subject>, <determiner>, <short-clause>]
    not_before: <bare-noun>
    pos: [SCONJ, VERB]
  # "For" is a preposition unless a clause follows.
  - choose: reason
    forms: [for]
    before: [<nominative>, if, though, although, when]
  - choose: reason
    forms: [for]
    place: start
    before: [it, you, there, <short-clause>]
    not_before: [<pause>, "* <stop>", <nominative>, "* <nominative>", "<determiner> *ed", "*ing", <question-word>, if]
  - choose: reason
    forms: [for, for not]
    before: "*ing"
    not_after: ["-", reason, time, room, (look|wait|ask)(s|ed|ing|)]
    not_before: <ing-noun>
  - choose: purpose
    forms: [in order (to|that|for), in order not to, so as (not) to, lest, for fear (that), with a view to,
      to (this|that) end, for (this|that) purpose, for the purpose of, to the end that, in the hope (that|of),
      with (this|that) in (mind|view), with the (aim|intention|object) of]
  - choose: purpose
    forms: [so that]
    place: middle

  # ---- Enhancement: condition ----
  - choose: conditional/positive
    forms: [if]
    not_after: <asking>
  - choose: conditional/positive
    forms: [provided that, providing that, on condition that, (as|so) long as, in case, in the event (that|of),
      in (that|this|which) case, if so, only if, assuming that, supposing that, (in|under) (these|those) circumstances,
      that being (so|the case), in that event]
  - choose: conditional/positive
    forms: [provided, providing, supposing, assuming]
    before: <subject>
    place: start
  - choose: conditional/positive
    forms: [then]
    after: [",", well, why]
    before: ["?", ",", ".", "!", it, you, there]
  - choose: conditional/negative
    forms: [unless, if not, failing (that|this|which), were it not (for|that), had it not been for]
  - choose: conditional/negative
    forms: [otherwise, else]
    place: start
  - choose: concessive
    forms: [
      although, though, altho, tho, even (if|though|so|when), albeit, howbeit, nevertheless, nonetheless, none the less,
      notwithstanding, and yet, but (yet|still), despite (this|that), despite the fact that, in spite of (this|that),
      in spite of the fact that, no matter (how|what|who|where|when|whether|if), whether or (not|no), having said that,
      regardless]
  - choose: concessive
    forms: [despite, in spite of]
    before: ["*ing", "not *ing"]
    not_before: <ing-noun>
  - choose: concessive
    forms: [whether]
    after: ","
    before: ["* or", "* * or", "* * * or"]
  - choose: concessive
    forms: [yet]
    place: start
  - choose: concessive
    forms: [yet]
    place: middle
    before: [<nominative>, neither]
    pos: CCONJ
  - choose: concessive
    forms: [still, all the same, just the same, for all that, that said]
    place: start
    before: [",", <subject>]
    pos: [ADV, DET, ADP, PRON]

  # ---- Enhancement: matter ----
  - choose: matter
    forms: [in (this|that) (respect|regard|connection), in (other|many|some|all) respects, as regards,
      with (regard|respect|reference) to, in (regard|respect) (to|of), on (this|that) (score|point|head),
      as far as (that|this) goes, (insofar|in so far) as, when it comes to, for that matter]
  - choose: matter
    forms: [as (for|to), regarding, concerning, (speaking|talking) of]
    place: start
    not_before: which
  - choose: matter
    forms: [about]
    before: ["*ing", whether]
    not_after: [go, goes, going, went, gone, set, (walk|wander|look)(ed|ing|)]
    not_before: <ing-noun>
    pos: SCONJ
