# English comment adjuncts: the writer's attitude to what is said. Model-written.
# Many are manner adverbs too ("she spoke frankly"). Those count only where they open a clause,
# or stand between the subject and the verb.
network: comment

sets:
  subject: [i, you, he, she, it, we, they, there, who]
  be: [am, is, are, was, were, "'m", "'re", "'s"]
  before-verb: [<subject>, <be>, have, has, had, "'ve", "'d", will, would, "'ll", must, which]
  # What follows an adjunct that opens its clause.
  clause: [",", <subject>, the, this, that, my, his, her, for, enough]
  it-is: [it is, it's, it was]
  i-am: [i am, i'm]
  whose: [my, his, her, our, their, your]

entries:
  # ---- On the whole proposition: asseverative ----
  - choose: natural
    forms: [of course, inevitably, unavoidably, naturally enough, as a matter of course, needless to say,
      it goes without saying, it stands to reason, <it-is> (only) natural that, as (is|was) (only) natural,
      in the nature of things]
    not_after: [matter]
  - choose: natural
    forms: [naturally]
    place: start
  - choose: natural
    forms: [naturally]
    after: [<subject>, would, will, had, and, but]
  - choose: obvious
    forms: [obviously, manifestly, patently, self-evidently,
      <it-is> (quite) (obvious|clear|plain|evident|manifest) that, as (everyone|everybody) knows,
      as is well known, as (anyone|you) can see]
  - choose: obvious
    forms: [clearly, plainly]
    place: start
    before: <clause>
  - choose: obvious
    forms: [clearly, plainly]
    after: [<subject>, <be>]
    not_before: [",", ".", ";", visible, seen, dressed, marked, see, saw]
  - choose: sure
    forms: [doubtless, doubtlessly, undoubtedly, indubitably, unquestionably, undeniably, indisputably, incontestably,
      without (a|any|) doubt, beyond (a|all|any|) doubt, without question, sure enough]
  # "I have no doubt" and "there is no doubt" are modality.
  - choose: sure
    forms: [no doubt]
    not_after: [have, has, had, "'ve", is, was, be, "'s", left, leave, felt, make]
    not_before: [of, about, that]

  # ---- On the whole proposition: qualificative ----
  - choose: prediction
    forms: [
      unsurprisingly, predictably, not surprisingly, as (was) expected, as (one|you) (might|would) expect,
      as (might|could) (be|have been) expected, as was to be expected, (no|small|little) wonder, understandably,
      to <whose> (great|utter|) (surprise|astonishment|amazement), (strange|odd|curious|wonderful) to (say|relate|tell),
      (strangely|oddly|curiously|funnily|surprisingly) enough, believe it or not, contrary to expectation(s),
      against all (odds|expectation), lo and behold]
  - choose: prediction
    forms: [surprisingly, unexpectedly, amazingly, astonishingly, incredibly, remarkably, strangely, oddly, curiously,
      ironically, paradoxically, interestingly]
    place: start
    before: <clause>
  - choose: presumption
    forms: [evidently, apparently, presumably, supposedly, allegedly, reportedly, reputedly, purportedly, seemingly,
      ostensibly, arguably, to all appearance(s), by all accounts, on the face of it, (rumour|rumor|legend) has it,
      it would (seem|appear), so it (seems|seemed), it (seems|appears) that, it is (said|rumoured|rumored) that,
      by the look(s) of (it|things), from what i (hear|gather)]
  - choose: presumption
    forms: [it (seems|seemed|appears|appeared), they say, <i-am> told]
    after: ","
    place: end
  - choose: desirability
    forms: [
      luckily, unluckily, fortunately, unfortunately, regrettably, alas, alack, worse luck,
      thank (god|heaven|heavens|goodness), (god|heaven) be (praised|thanked), as (good|ill|bad|) luck would have it,
      by (good|ill|bad) (luck|fortune), (sad|sorry) to say, <i-am> (sorry|glad|happy) to say, i regret to say,
      more's the pity, <it-is> a (great) (pity|shame|mercy), (god|heaven) forbid, (please|would to) god, god willing,
      with (any) luck, to <whose> (great) (relief|delight|joy|dismay|horror|regret|disappointment|disgust|annoyance)]
  - choose: desirability
    forms: [happily, unhappily, sadly, hopefully, thankfully, mercifully, tragically, annoyingly, worryingly,
      disappointingly, encouragingly, ideally, providentially]
    place: start
    before: <clause>
    not_before: [", and"]

  # ---- On the subject ----
  - choose: wisdom
    forms: [wisely, unwisely, foolishly, stupidly, sensibly, prudently, imprudently, cleverly, shrewdly, rashly,
      naively, judiciously]
    after: [<subject>, had, has, have, very, and, but]
    not_before: [",", ".", ";", "!"]
  - choose: wisdom
    forms: [like (a fool|an idiot), fool that i (am|was), <it-is> (very) (wise|foolish|silly|stupid|clever) of]
    not_after: [look, looked, looking, feel, felt]
  - choose: morality
    forms: [rightly, wrongly, justly, unjustly, justifiably, unjustifiably, deservedly, unfairly, shamefully,
      generously, kindly, selfishly]
    after: [i, he, she, we, they, who, had, has, have]
    not_before: [",", ".", ";", "!", know, understand, remember]
  - choose: morality
    forms: [rightly or wrongly, (and) rightly so, quite rightly, to <whose> (credit|shame), with good reason,
      <it-is> (very) (good|kind|wrong|wicked|cruel) of]
  - choose: typicality
    forms: [characteristically, uncharacteristically, typically, true to form, as usual,
      as (is|was) <whose> (wont|custom|habit|way), in typical fashion]
    not_after: [much, same, just]

  # ---- On the speech function: unqualified ----
  - choose: assurance
    forms: [i (can|do|) assure you, (up)on my (word|honour|honor|soul), take my word for it, mark my words,
      (you may) depend upon it, rest assured, i kid you not, no kidding, cross my heart, i swear to god,
      as sure as (fate|i live), verily, in (good) sooth, make no mistake]
  - choose: assurance
    forms: [believe me, trust me, i (can) tell you, i promise you, i swear, i declare]
    place: start
    before: [",", ".", "!", ";", <subject>]
  - choose: assurance
    forms: [truly, honestly, seriously]
    place: start
    before: <clause>
  - choose: admission
    forms: [admittedly, i (must) (admit|confess), i must (own|say), i have to (admit|confess|say), i grant you,
      it must be (admitted|confessed|owned|granted), to be fair, in (all) fairness, to do (him|her|them) justice]
  - choose: admission
    forms: [to be sure, it is true, granted, i own, i grant]
    place: start
    before: [",", ";", <subject>]
  - choose: factual
    forms: [actually, in (actual) fact, as a matter of fact, in point of fact, in reality, in truth, in actuality,
      as it (happens|happened), the (fact|truth) (of the matter) is]
  # Before an adjective, "really" is a degree word; after "very good", so is "indeed".
  - choose: factual
    forms: [really]
    place: start
    not_before: ["!", "?", and]
  - choose: factual
    forms: [really]
    after: [<subject>, do, does, did, "n't", have, has, had, must]
  # "Indeed!" alone is a reply.
  - choose: factual
    forms: [indeed]
    place: start
    not_before: ["!", "?"]
  - choose: factual
    forms: [indeed]
    after: [<before-verb>, and, but, if, did]

  # ---- On the speech function: qualified ----
  - choose: validity
    forms: [(generally|broadly|roughly|strictly|properly|technically|practically|relatively|objectively) speaking,
      (legally|morally|politically|historically|figuratively|comparatively) speaking, by and large, for the most part,
      in (general|principle|theory|essence), in the main, basically, so to speak, as it were, in a manner of speaking,
      all things considered, to (some|a certain) (extent|degree), to all intents and purposes, (as|so) far as i know,
      to (the best of) my knowledge, afaik]
  - choose: validity
    forms: [on the whole, in a (sense|way), on balance]
    before: [<clause>, ".", ";"]
    not_before: [that, which]
  - choose: validity
    forms: [generally, broadly, technically, theoretically, essentially, officially]
    place: start
    before: <clause>
  - choose: personal-engagement
    forms: [
      to be (quite|perfectly|) (honest|frank|candid|blunt), truth (to tell|be told),
      in all (honesty|candour|candor|sincerity), (frankly|honestly|personally) speaking,
      to put it (bluntly|mildly), to speak (frankly|plainly|candidly), quite (frankly|honestly), tbh,
      between (ourselves|you and me), off the record, in strict confidence, for my (own) part, speaking for myself,
      (as|so) far as <i-am> concerned, if you ask me, with (all) due respect, if i may say so, for what it's worth]
  - choose: personal-engagement
    forms: [frankly, candidly, confidentially, personally, truthfully, respectfully, in confidence]
    place: start
    before: <clause>
  - choose: personal-engagement
    forms: [to (say|speak) (the) truth, to tell (you) the truth]
    after: [and, but, for, though]
  - choose: personal-engagement
    forms: [to (say|speak) (the) truth, to tell (you) the truth]
    place: start
  - choose: personal-engagement
    forms: [i personally]
