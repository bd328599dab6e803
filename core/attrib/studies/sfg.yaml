# After "Automatic Recognition of Author's Identity in Persian based on Systemic Functional Grammar" (2024).
sampling: {unit: words, size: 500}
methods:
  - {name: function-words, features: [function-words], classifier: mlp}
  - {name: conjunction, features: [conjunction], classifier: mlp, optional: true}
  - {name: modality, features: [modality], classifier: mlp, optional: true}
  - {name: comment, features: [comment], classifier: mlp, optional: true}
  - {name: sfg, features: [sfg], classifier: mlp, optional: true}
  - {name: function-words+sfg, features: [function-words, sfg], classifier: mlp, optional: true}
  - {name: ensemble}
compare:
  - [function-words+sfg, function-words]
  - [function-words, sfg]
  - [ensemble, function-words]
