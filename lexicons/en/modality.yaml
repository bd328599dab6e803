# English modality, and the mood adjuncts of time and intensity. Model-written.
# Modal verbs are subjective and implicit; adverbs and "be bound to" objective and implicit;
# "I think" is subjective and explicit, "it is likely" objective and explicit.
# Ability is modulation, though neither obligation nor inclination.
# A modal verb whose neighbours do not tell its type chooses none.
network: modality

sets:
  not: [not, "n't"]
  speaker: [i, we]
  subject: [<speaker>, you, he, she, it, they, thou, who, one]
  other-person: [you, he, she, they, thou, ye]
  person: [<speaker>, <other-person>, who, one, nobody]
  # These subjects have no will and no ability, so a modal after them judges what is likely.
  thing: [it, this, that, there]
  be: [am, is, are, was, were, be, been, being, "'m", "'re", "'s"]
  have: [have, has, had, having]
  modal: [can, could, may, might, must, shall, should, will, would, "'ll", "'d"]
  # A mood adjunct stands beside the subject or the finite verb; elsewhere these words modify a phrase.
  before-verb: [<subject>, <have>, "'ve", <modal>, do, does, did]
  mood: [<before-verb>, <be>, <not>]
  it-is: [it is, it's, it was, it seems, it seemed]
  # "Will", "might" and "can" are nouns after these.
  noun-marker: [a, an, the, my, your, his, her, its, our, their, thy, own, "'s", of, at, good, ill, free, last, strong]
  # "May" is the month after these.
  date-marker: [in, of, "on", since, until, till, by, from, last, next, early, late, mid, miss, mrs, mrs.]
  # A modal before these judges a state of affairs, and does not ask for an action.
  state: [have, "'ve", seem, appear, happen, prove, mean, well, probably, possibly, perhaps]
  # "Must" before these may be an inference as well as a demand.
  inferred: [<state>, be, know, feel, think, often, always, already, certainly, surely, inevitably]
  participle: ["*ed", been, begun, come, done, found, given, gone, got, had, heard, known, left, lost, made, met, put,
    said, seen, spoken, taken, thought, told, written]
  judged: [<state>, be, not, never, "(almost|even|also|still|*ly) (be|have)"]
  willing: [if (you|he|she|they), as (you|ye)]
  # "That he might see", "I hope it may": a purpose or a wish, and no judgement.
  wished: ["(that|lest|hope|hoped|pray|wish) (<person>|it)"]
  # After "must be" or "should be", these name something to be done, not a state such as "tired".
  to-do: [done, made, taken, given, kept, told, paid, put, sent, brought, held, borne, said, allowed, remembered,
    considered, treated, used, careful, patient]
  pause: [",", ".", ";", ":", "!", "?", "-", "--", "—"]

ignore: [good will, ill will, free will, with all (my|his|her|their) might, as soon, as yet, and yet, but (yet|still),
  not only, if only, only too, even (if|though|so|as), just as, at once, once (more|again), for once,
  no sooner, ever (so|since), as usual, (stand|stands|stood|standing|sit|sat|lay|lie|keep|kept) still]

entries:
  # ---- Probability ----
  - choose: [probability, outer/high, subjective, implicit]
    forms: [must have, must've, must surely, (can't|cannot|couldn't|could not) (possibly) have]
    before: <participle>
    pos: AUX
  - choose: [probability, outer/high, subjective, implicit]
    forms: [must be, (can't|cannot) be]
    after: <thing>
    not_before: [<participle>, <to-do>]
  - choose: [probability, outer/high, subjective, implicit]
    forms: [must be]
    after: <other-person>
    before: [very, so, a, an, tired, hungry, mad, mistaken, joking, dreaming, dead, aware, right, wrong]
    not_before: [very <to-do>, a good]
  - choose: [probability, median, subjective, implicit]
    forms: [will, "'ll", won't]
    not_after: [<speaker>, <noun-marker>, <willing>]
    not_before: [you, <speaker>]
    pos: AUX
  - choose: [probability, median, subjective, implicit]
    forms: [would, would <not>]
    before: [<state>, be]
  - choose: [probability, median, subjective, implicit]
    forms: [would]
    after: <thing>
    not_before: [<state>, be]
  # With "I" and "we", these are the older "will" and "would".
  - choose: [probability, median, subjective, implicit]
    forms: [shall (be|die|soon|probably), should (be|have been)]
    after: <speaker>
    not_after: ["(that|if|lest) <speaker>"]
    not_before: [<to-do>, ashamed]
  - choose: [probability, outer/low, subjective, implicit]
    forms: [may, might, mayst, mayest, mightst]
    before: <judged>
    not_after: [<noun-marker>, <date-marker>, <wished>]
    pos: AUX
  - choose: [probability, outer/low, subjective, implicit]
    forms: [may, might]
    after: <thing>
    not_after: <wished>
    not_before: <judged>
    pos: AUX
  - choose: [probability, outer/low, subjective, implicit]
    forms: [could (well|possibly|conceivably|easily)]
  - choose: [probability, outer/high, objective, implicit]
    forms: [certainly, definitely, surely, assuredly, for (sure|certain), without fail, beyond question, in no case,
      necessarily, by no means, (sure|certain) to]
  - choose: [probability, median, objective, implicit]
    forms: [probably, prob(s|ly), in all (probability|likelihood), (most|very) likely, more than likely,
      (as) like as not, as likely as not, like enough, belike, (un)likely to, ten to one]
  - choose: [probability, outer/low, objective, implicit]
    forms: [perhaps, maybe, possibly, conceivably, perchance, mayhap, peradventure, haply, potentially, by any chance,
      for all (i|we) know, for aught i know]
  - choose: [probability, outer/high, subjective, explicit]
    forms: [(i am|i'm|i feel|we are|we're) (quite) (sure|certain|convinced|positive|confident), i have no doubt,
      i (do not|don't) doubt, i doubt not, i('ll) bet, i('ll) wager, i('ll) warrant, i'll be bound, i could swear]
  - choose: [probability, median, subjective, explicit]
    forms: [
      i (do) (think|believe|suppose), i (expect|imagine|reckon|guess|presume|assume|fancy), we (think|believe|suppose),
      i (do not|don't) (think|believe|suppose|expect|imagine|reckon), i (should|would) (think|imagine|say),
      i'd (think|imagine|say), i dare say, i daresay, i take it, methinks, in my (opinion|view|judgment|judgement),
      to my mind, imo, imho, it seems to me, i (am|'m) inclined to (think|believe)]
    not_before: [of, about, in]
    not_after: [do, can, shall, did]
  - choose: [probability, outer/low, subjective, explicit]
    forms: [i suspect, i doubt, (i am|i'm) not (so|quite|) (sure|certain), i (half|almost) (think|believe),
      i have a feeling]
  - choose: [probability, outer/high, objective, explicit]
    forms: [<it-is> (quite) certain, <it-is> (impossible|inconceivable|not possible) that,
      there (is|was|can be|could be) (no|little) doubt, there's no doubt, it is a certainty]
  - choose: [probability, median, objective, explicit]
    forms: [<it-is> (not|very|more|most|highly|) (likely|probable|unlikely|improbable), (the) chances are, the odds are,
      the (probability|likelihood) is, there is (a good|every) chance]
  - choose: [probability, outer/low, objective, explicit]
    forms: [<it-is> (just|quite|) (possible|conceivable), is it possible, there (is|was) a (chance|possibility),
      there's a (chance|possibility)]
    not_before: [to, for]

  # ---- Usuality ----
  - choose: [usuality, median, subjective, implicit]
    forms: [would (often|always|sometimes|usually)]
  - choose: [usuality, median, subjective, implicit]
    forms: [used to]
    not_after: [<be>, get, got, getting, not, so, quite, become, grown]
    not_before: [it, the, a, him, her, them, that, this, "*ing"]
  - choose: [usuality, outer/high, objective, implicit]
    forms: [always, never, ne'er, invariably, constantly, continually, perpetually, incessantly, at all times,
      all the time, without exception, time and again, time after time, day in day out, at no time]
    not_before: [mind]
  - choose: [usuality, median, objective, implicit]
    forms: [usually, often, oft, oftentimes, ofttimes, frequently, commonly, normally, ordinarily, regularly,
      habitually, customarily, routinely, repeatedly, as a (general) rule, most of the time, more often than not,
      many a time, many times, (tend|tends|tended) to, (apt|wont|liable|prone) to]
  - choose: [usuality, median, objective, implicit]
    forms: [generally]
    not_before: [speaking]
  - choose: [usuality, outer/low, objective, implicit]
    forms: [sometimes, occasionally, seldom, rarely, infrequently, sporadically, at times, (every) now and (then|again),
      from time to time, once in a while, every so often, on occasion, (hardly|scarcely) ever, ever and anon,
      off and on, on and off, once in a blue moon]
  - choose: [usuality, outer/low, objective, implicit]
    forms: [ever]
    after: <before-verb>
  - choose: [usuality, median, objective, explicit]
    forms: [<it-is> (usual|common|customary|normal), <it-is> not (unusual|uncommon), it often happens]
  - choose: [usuality, outer/low, objective, explicit]
    forms: [<it-is> (rare|unusual|uncommon), it (sometimes|seldom|rarely) happens]

  # ---- Obligation ----
  - choose: [obligation, outer/high, subjective, implicit]
    forms: [must]
    not_before: <inferred>
    not_after: [a]
    pos: AUX
  - choose: [obligation, outer/high, subjective, implicit]
    forms: [ought, must <not>, must needs, shalt]
  - choose: [obligation, outer/high, subjective, implicit]
    forms: [(have|has|had|having) to, (have|has|'ve|'s) got to, gotta, (need|needs) to]
    # "All I have to say", "nothing it has to do with".
    not_before: [say, offer, the, a, his, her, my, me, him]
  - choose: [obligation, median, subjective, implicit]
    forms: [should, shouldst]
    # "I should" is often the older "I would", and "if he should" a condition.
    after: [you, u, thou, one, why, people]
    pos: AUX
  - choose: [obligation, median, subjective, implicit]
    forms: [(had|'d) (better|best), shall (i|we)]
  - choose: [obligation, outer/high, subjective, implicit]
    forms: [must be]
    before: <to-do>
  - choose: [obligation, median, subjective, implicit]
    forms: [should (not) be]
    before: <to-do>
    not_after: ["(if|lest) *"]
  - choose: [obligation, outer/low, subjective, implicit]
    forms: [you may (go|come|stay|keep|take|leave|tell), can (i|we) (help|get|take)]
  - choose: [obligation, outer/low, subjective, implicit]
    forms: [need <not>, (do|does|did) <not> (have|need) to, (may|can|might) (i|we) (ask|come|go|have|see|speak), may i]
  - choose: [obligation, outer/high, objective, implicit]
    forms: [(required|obliged|obligated|compelled|forced|forbidden) to, (duty|honour|honor) bound, not allowed to]
    not_before: [you, him, her, them, the, me]
  - choose: [obligation, median, objective, implicit]
    forms: [(supposed|expected|advised) to]
    after: [<be>, <not>]
  - choose: [obligation, outer/low, objective, implicit]
    forms: [(allowed|permitted|entitled|authorised|authorized) to, at liberty to, (free|welcome) to]
    after: [<be>, feel]
  - choose: [obligation, outer/high, subjective, explicit]
    forms: [i (insist|demand), i (order|command|require|forbid|charge) you, i need you to]
  - choose: [obligation, median, subjective, explicit]
    forms: [i (want|expect|advise|urge|beg|ask) you (not) to, (i would|i'd|i should) like you to, i (recommend|suggest)]
  - choose: [obligation, outer/low, subjective, explicit]
    forms: [i (allow|permit) you, i give you (leave|permission), you have my (leave|permission)]
  - choose: [obligation, outer/high, objective, explicit]
    forms: [<it-is> (absolutely) (necessary|essential|imperative|obligatory|compulsory|mandatory|required|forbidden),
      it (is|was) (my|your|his|her|our|their) duty, it (behoves|behooves|behoved), it is incumbent]
  - choose: [obligation, median, objective, explicit]
    forms: [<it-is> (advisable|desirable|expedient|fitting|recommended|high time)]
  - choose: [obligation, outer/low, objective, explicit]
    forms: [<it-is> (permissible|allowable|permitted|unnecessary|not necessary), (there is|there's|there was) no need]

  # ---- Inclination ----
  - choose: [inclination, median, subjective, implicit]
    forms: [will, "'ll", won't]
    after: <speaker>
    not_before: [be, have, need]
  - choose: [inclination, median, subjective, implicit]
    forms: [will, "'ll", won't]
    after: <willing>
  - choose: [inclination, median, subjective, implicit]
    forms: [(will|won't) you, would you (like|mind|care|please|kindly|rather),
      (would|'d) (rather|sooner|fain|gladly), (would|should|'d) (like|love|prefer)]
    not_after: <noun-marker>
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [(dare|dared|durst) <not>, (would|should) <not> mind]
  - choose: [inclination, outer/high, objective, implicit]
    forms: [(determined|resolved) (not) to, (bent|intent) (on|upon), (dying|desperate) to, at (all costs|any cost)]
  - choose: [inclination, median, objective, implicit]
    forms: [(keen|eager|anxious) to, gladly, (want|wants|wanted|wish|wishes|wished|intend|intends|intended) to, wanna]
  - choose: [inclination, outer/low, objective, implicit]
    forms: [(willing|unwilling|inclined|disinclined|disposed|reluctant|loath|loth) to, (un)willingly, reluctantly]
  - choose: [inclination, outer/high, subjective, explicit]
    forms: [i (promise|vow|swear|undertake|refuse) to, i have made up my mind]

  # ---- Ability, leave and undertakings ----
  # Negation reverses an outer value: "cannot" is as strong as "must not".
  - choose: [modulation, outer/high, subjective, implicit]
    forms: [can't, cannot, could <not>]
    after: <person>
    not_before: <judged>
  - choose: [modulation, outer/low, subjective, implicit]
    forms: [can, could, canst, couldst]
    after: <person>
    not_before: <judged>
    pos: AUX
  - choose: [modulation, outer/low, objective, implicit]
    forms: [able to]
  # "You shall have it" promises or commands.
  - choose: [modulation, median, subjective, implicit]
    forms: [shall, shan't]
    after: <other-person>

  # ---- Modal verbs of open type ----
  - choose: [outer/high, subjective, implicit]
    forms: [can't, cannot, could <not>]
    not_after: <person>
  - choose: [outer/high, subjective, implicit]
    forms: [can't, cannot, could <not>]
    after: <person>
    before: <judged>
  - choose: [outer/high, subjective, implicit]
    forms: [must]
    before: <inferred>
  - choose: [median, subjective, implicit]
    forms: [would, wouldst, wilt]
    not_after: <thing>
    not_before: [<state>, be]
  - choose: [median, subjective, implicit]
    forms: [shall, shan't]
    not_after: <other-person>
  - choose: [median, subjective, implicit]
    forms: [should, shouldst]
    not_after: [you, u, thou, one, why, people]
  - choose: [median, subjective, implicit]
    forms: [will, "'ll", won't]
    after: <speaker>
    before: [be, have, need]
  # "'d" is "had" before a participle.
  - choose: [median, subjective, implicit]
    forms: ["'d"]
    before: [be, have, do, go, get, give, make, take, say, see, tell, think, know, want]
  - choose: [outer/low, subjective, implicit]
    forms: [can, could, canst, couldst]
    not_after: [<noun-marker>, <person>, tin, trash]
    pos: AUX
  - choose: [outer/low, subjective, implicit]
    forms: [can, could, canst, couldst]
    after: <person>
    before: <judged>
    pos: AUX
  - choose: [outer/low, subjective, implicit]
    forms: [may, might, mayst, mayest, mightst]
    not_after: [<noun-marker>, <date-marker>, <thing>, <wished>]
    not_before: [<judged>, "1*", "2*", "3*"]
    pos: AUX
  - choose: [outer/low, subjective, implicit]
    forms: [may, might, mayst, mayest, mightst]
    after: <wished>
    pos: AUX

  # ---- Temporality ----
  - choose: temporality
    forms: [already, no longer, any longer, anymore, not yet, soon, eventually, ultimately, sooner or later,
      (before|ere) long, by and by, long (ago|since), by now, hitherto, heretofore, just now]
  - choose: temporality
    forms: [still]
    after: <mood>
    not_before: [<pause>, more, less, and]
    pos: ADV
  - choose: temporality
    forms: [yet, once]
    after: [<have>, <be>, <subject>, never]
  - choose: temporality
    forms: [just]
    after: [<have>, "'ve"]
    pos: ADV

  # ---- Intensity ----
  - choose: total
    forms: [totally, utterly, entirely, completely, absolutely, wholly, thoroughly, altogether, perfectly, fully]
    after: <mood>
  - choose: degree/high
    forms: [quite, almost, nearly, practically, virtually, all but, well-nigh, well nigh, greatly, very much]
    after: <mood>
  - choose: degree/low
    forms: [hardly, scarcely, barely, not in the least, not at all, not a bit]
  - choose: degree/low
    forms: [scarce, kind of, sort of, kinda, sorta, partly, slightly]
    after: <before-verb>
  - choose: limiting
    forms: [only, merely, simply]
    after: <mood>
  - choose: limiting
    forms: [just]
    after: [<subject>, <modal>, <not>]
    not_before: [now, then, <pause>]
    pos: ADV
  - choose: exceeding
    forms: [even, actually, really, positively, literally]
    after: [<mood>, never]
    not_before: <pause>
    pos: ADV
