# Comment adjuncts: the writer's attitude to what is said, after Halliday and Matthiessen (2014).
network: comment
options:
  propositional:
    on-whole:
      asseverative: [natural, obvious, sure]
      qualificative: [prediction, presumption, desirability]
    on-subject: [wisdom, morality, typicality]
  speech-functional:
    unqualified: [assurance, admission, factual]
    qualified: [validity, personal-engagement]
