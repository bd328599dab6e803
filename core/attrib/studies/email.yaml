# After "Research on identity recognition of English mail author based on writing style".
cleaning: [mail]
sampling: {unit: documents}
components: [vocabulary]
methods:
  - {name: pca+network, features: [vocabulary], pca: true, classifier: binary-network}
  # Several of the measures follow the length of the message, so length gets a row of its own.
  - {name: length, features: [length], classifier: mlp}
  - {name: vocabulary, features: [vocabulary], classifier: mlp}
  - {name: function-words, features: [function-words], classifier: mlp}
  - {name: ensemble}
compare:
  - [pca+network, length]
  - [ensemble, pca+network]
