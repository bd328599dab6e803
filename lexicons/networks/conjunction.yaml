# How a clause expands on another, after Halliday and Matthiessen (2014).
network: conjunction
options:
  elaboration:
    apposition: [expository, exemplifying]
    clarification: [corrective, distractive, dismissive, particularizing, resumptive, summative, verifactive]
  extension:
    addition: [positive, negative]
    adversative:
    variation: [replacive, subtractive, alternative]
  enhancement:
    spatio-temporal: [simple, complex]
    manner: [comparison, means]
    causal: [general, result, reason, purpose]
    conditional: [positive, negative, concessive]
    matter:
