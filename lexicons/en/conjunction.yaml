# English conjunction: the words that join clauses and sentences. Model-written.
# A clause may be non-finite ("by trying") or share its subject ("she rose and left"). Words that join
# mere phrases ("bread and butter"), complementisers and relatives do not count.
# Most conditions ask whether a clause follows, going by the next word; `pos` decides where there are tags.
network: conjunction

sets:
  pause: [",", ";", ":", "-", "--", "—", "–", "(", "...", "…", ".", "!", "?"]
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
    (update|use|view|visit|wait|walk|want|wear|win|wonder|work|write)(s),
    (catch|discuss|do|fetch|finish|fix|go|kiss|pass|push|reach|teach|touch|wash|watch|wish)(es),
    (appl|carr|cr|fl|marr|tr)(y|ies),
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
  # Nouns that are mostly paired with another noun: "his father and his mother".
  paired: ["*tion(s)", "*ness", "*ity", "*ance", "*ence", "*er", "*ers", "*or", "*man", "*men", wife, husband, son,
    child, children, lady, friend(s), face, eye(s), hair, hand(s), head, heart, life, house, room, door, wall(s)]
  # Words that go on with a list or a description: "cross, and rude, and thoughtless".
  phrasal: [a, an, of, to, by, for, from, into, down, up, over, under, against, other(s), two, three, some, many, much,
    more, most, very, even, little, great, good, old, young, long, white, black, red, <object>, certain,
    "*ous", "*ful", "*less", "*ive", "*able", "*ible", "*ical", "*ic", "*tion(s)", "*ness", "*ity"]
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
  because of, as yet, as usual, as (well|much|many|good) as, (all|none|cannot) but, (no|any|every)thing but,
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
  # "And" joins clauses before a verb or a word that opens a clause ...
  - choose: addition/positive
    forms: [and, "&"]
    before: [<opener>, <verb>]
  # ... or after a mark, a pronoun or a particle, any of which tends to close a clause ...
  - choose: addition/positive
    forms: [and]
    place: start
    not_before: [<opener>, <verb>, <phrasal>]
  - choose: addition/positive
    forms: [and]
    place: [middle, end]
    after: [<object>, <particle>]
    not_before: [<opener>, <verb>, <phrasal>, <article>, yours]
  # ... or before what may be a new subject.
  - choose: addition/positive
    forms: [and]
    place: [middle, end]
    before: <article>
    not_after: <paired>
  - choose: addition/positive
    forms: [and to]
    before: <verb>
    not_before: ["*ed", "*ing"]
    pos: CCONJ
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
    before: [<auxiliary>, <verb>]
  - choose: addition/negative
    forms: [and neither, nor yet, let alone, (much|still) less]
    place: start
  - choose: adversative
    forms: [but]
    pos: CCONJ
    # "Is but a child": only.
    not_after: [<auxiliary>, <nominative>, <preposition>, "no", one, and]
  - choose: adversative
    forms: [whereas, on the other hand, (by|in) contrast, conversely, then again, but then]
  - choose: adversative
    forms: [however]
    before: [<pause>, <subject>, <determiner>]
  - choose: adversative
    forms: [without]
    before: "*ing"
    not_before: <ing-noun>
  - choose: replacive
    forms: [instead, instead of, on the contrary, rather than, but rather, in (its|their) stead, in lieu of,
      contrariwise]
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
      beforehand, simultaneously, firstly, secondly, thirdly, lastly, first of all, last of all, to (begin|start) with,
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
  # "Before you" may be a whole phrase, but not if the clause runs on.
  - choose: simple
    forms: [(after|before|ere) (you|it)]
    before: [<auxiliary>, <verb>]
  - choose: simple
    forms: ["on", upon]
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
    not_before: <pause>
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
    before: [<subject>, <determiner>, <verb>]
  - choose: complex
    forms: [the (moment|instant|minute), directly]
    before: <nominative>
  # "Since" gives a reason when it opens a clause after a pause, and a time when it runs on.
  - choose: complex
    forms: [since]
    place: middle
    before: [<subject>, the, "*ing"]
    pos: SCONJ

  # ---- Enhancement: manner ----
  - choose: comparison
    forms: [as if, as though, likewise, similarly, in the same way, in (like|the same) manner, by the same token,
      in a (similar|different) way, much as]
  # Plain "as" gives a likeness, a time or a reason, and its neighbours do not tell which.
  - choose: enhancement
    forms: [as]
    before: [<subject>, <auxiliary>, "*ed"]
    not_after: [such, same]
    pos: SCONJ
  - choose: enhancement
    forms: [as]
    before: the
    not_after: <takes-as>
    pos: SCONJ
  - choose: comparison
    forms: [like]
    before: <nominative>
    not_after: [<subject>, <auxiliary>, not, "n't", "'d"]
    pos: [SCONJ, ADP]
  - choose: comparison
    forms: [like]
    after: [(look|sound|feel|seem)(s)]
    before: [you, your, it, there]
    pos: SCONJ
  - choose: comparison
    forms: [like (you|it)]
    before: [said, say, did, was, is, were]
    pos: SCONJ
  - choose: comparison
    forms: [than]
    before: [<subject>, <auxiliary>, "*ed", "*ing"]
    not_before: <ing-noun>
  - choose: means
    forms: [thereby, whereby, by (this|that|these|which|such) means, in (this|that) (way|manner), in so doing,
      (by|in) doing so, by so doing, by dint of]
  - choose: means
    forms: [by]
    before: "*ing"
    not_before: <ing-noun>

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
  - choose: reason
    forms: [
      because, "'cause", cuz, coz, cos, bc, b/c, inasmuch as, forasmuch as, seeing as, now that, given that,
      for (this|that|which) reason, for these reasons, for the (simple) reason that, on (this|that) account,
      on account of (this|that), on the ground(s) that, (due|owing) to the fact that, in view of the fact that]
  - choose: reason
    forms: [since, seeing that, considering (that)]
    place: start
    before: [<subject>, <determiner>]
    pos: [SCONJ, VERB]
  # "For" is a preposition unless a clause follows.
  - choose: reason
    forms: [for]
    before: [<nominative>, if, though, although, when]
  - choose: reason
    forms: [for]
    place: start
    before: [it, you, there]
  - choose: reason
    forms: [for, for not]
    before: "*ing"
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
    not_before: <ing-noun>
    pos: SCONJ
