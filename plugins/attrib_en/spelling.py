"""Words whose spelling decides where a token or a sentence ends. Case counts only where it is said to."""

# ruff: noqa: SIM905  (a list literal would take a line for each word)

# A name or the rest of the sentence follows, so their full stop never ends one.
LEADING = "mr mrs messrs mme mlle dr drs prof capt lieut lt sgt gov supt mt vs cf viz approx pp e.g i.e".split()

# Their full stop may end the sentence as well.
TRAILING = """
    etc inc ltd co corp bros jr sr esq st ave blvd rd dept govt univ assn ext tel ft lb lbs oz hr hrs yr yrs
    feb apr aug sept oct nov dec tues thurs fri ibid al ph.d ps
""".split()

# Abbreviations only with a capital, and never the last word: "Rev. Jones", but "a rev. It".
TITLES = "Ms Rev Gen Col Maj Sen Rep Hon Pres Fr Wm Thos Geo Chas".split()

# Abbreviations only before a number: "No. 5", but "No. Never".
NUMBERING = "no nos vol vols fig figs art sec ch chap para eq p jan mar jun jul sep".split()

# With a capital, these begin a sentence and not a name.
OPENERS = """
    a an the this that these those there i you he she it we they my your his her its our their
    and but or so yet if when while although because as in on at for to with after however then now
    what who why how where is are was were do does did not no yes please thanks thank let
""".split()

# Their hyphen stays inside the word; any other is a token.
PREFIXES = "anti bi co counter de e ex inter intra mid mis multi neo non post pre pro re semi sub tri un vice".split()

CLITICS = "s m d re ve ll".split()
NEGATED = "do does did is are was were has have had could would should must need".split()

# Two words written as one. "cant" and "wont" are words of their own.
FUSED = {"not": ["can"], "na": ["gon", "wan"], "ta": ["got"], "nt": NEGATED}

DOMAINS = "com org net edu gov info io uk".split()
