# The closed classes of English, one token a form. Model-written.
# A word stands in each class that it belongs to. Words that are mostly nouns, verbs or adjectives
# (past, round, need, save) are left out: their frequency follows the topic.
network: word-classes
entries:
  - choose: pronoun
    forms: [
      # personal and possessive
      i, me, my, mine, we, us, our, ours, you, your, yours, he, him, his, she, her, hers, it, its,
      they, them, their, theirs,
      # reflexive
      myself, ourselves, ourself, yourself, yourselves, himself, herself, itself, themselves, themself, oneself,
      # interrogative and relative
      who, whom, whose, which, what, that, whoever, whomever, whichever, whatever,
      # demonstrative and indefinite
      this, these, those, one, ones, others, none, somebody, someone, something, anybody, anyone, anything,
      everybody, everyone, everything, nobody, nothing,
      # archaic
      thou, thee, thy, thine, thyself, ye, aught, naught, whoso, whosoever, whomsoever, whatsoever,
      # colloquial
      "'em", ya, yer, ur]

  - choose: determiner
    forms: [
      a, an, the, this, that, these, those, yon, yonder, which, what, whichever, whatever,
      all, another, any, both, each, either, every, neither, "no", other, same, some, such,
      enough, few, fewer, fewest, least, less, many, more, most, much, several]

  - choose: adposition
    forms: [
      aboard, about, above, across, after, against, ago, along, alongside, amid, amidst, among, amongst, around, as,
      at, atop, before, behind, below, beneath, beside, besides, between, beyond, by, concerning, despite, down,
      during, except, excepting, for, from, in, inside, into, like, near, notwithstanding, of, "off", "on", onto, out,
      outside, over, per, regarding, since, than, through, throughout, till, to, toward, towards, under, underneath,
      unlike, until, up, upon, versus, via, with, within, without,
      # archaic
      afore, athwart, betwixt, ere, nigh, unto,
      # colloquial
      thru, til]

  - choose: conjunction
    forms: [
      and, but, for, nor, or, so, yet,
      after, albeit, although, as, because, before, if, lest, once, since, than, that, though, till, unless, until,
      when, whenever, where, whereas, whereupon, wherever, whether, while, whilst,
      # archaic
      ere, howbeit,
      # colloquial
      coz, cuz, tho]

  - choose: auxiliary
    forms: [
      be, am, is, are, was, were, been, being, have, has, had, having, do, does, did,
      can, could, may, might, must, ought, shall, should, will, would,
      # clitics, and what is left of can't, won't, shan't and ain't
      "'m", "'re", "'s", "'ve", "'d", "'ll", ca, wo, sha, ai,
      # archaic
      wast, wert, hast, hath, hadst, dost, doth, didst, canst, couldst, mayst, mayest, mightst, shalt, shouldst,
      wilt, wouldst]

  - choose: adverb
    forms: [
      # interrogative and relative
      how, when, where, why, whence, whither, whereby, wherefore, wherein, whereof, whereon, wherewith,
      # place
      here, there, anywhere, elsewhere, everywhere, nowhere, somewhere, hither, thither, thence,
      # time and frequency
      again, afterward, afterwards, already, always, ever, never, now, often, oft, once, seldom, sometimes, soon,
      still, then, twice, yet, henceforth, hitherto,
      # degree and focus
      almost, also, barely, enough, even, hardly, just, merely, nearly, only, quite, rather, scarcely, so, somewhat,
      too, very,
      # linking
      anyhow, anyway, else, furthermore, hence, however, instead, likewise, meanwhile, moreover, nevertheless,
      nonetheless, otherwise, somehow, therefore, thus, hereafter, hereby, herein, thereafter, thereby, therein,
      thereof, thereupon,
      # modal
      indeed, maybe, perhaps]

  - choose: particle
    forms: [not, "n't", to, "'s", apart, aside, away, down, forth, "off", out, up]

  - choose: numeral
    forms: [
      zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
      sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
      hundred, thousand, million, billion,
      first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
