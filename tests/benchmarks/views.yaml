# What each view adds: attrib run CORPUS --lang CODE --study tests/benchmarks/views.yaml
methods:
  - {name: ensemble}
  - name: without-character-ngrams
    features: [masked-ngrams, function-ngrams, token-ngrams, punctuation-ngrams, function-words, sfg]
  - name: without-masked-ngrams
    features: [character-ngrams, function-ngrams, token-ngrams, punctuation-ngrams, function-words, sfg]
  - name: without-function-ngrams
    features: [character-ngrams, masked-ngrams, token-ngrams, punctuation-ngrams, function-words, sfg]
  - name: without-token-ngrams
    features: [character-ngrams, masked-ngrams, function-ngrams, punctuation-ngrams, function-words, sfg]
  - name: without-punctuation-ngrams
    features: [character-ngrams, masked-ngrams, function-ngrams, token-ngrams, function-words, sfg]
  - name: without-function-words
    features: [character-ngrams, masked-ngrams, function-ngrams, token-ngrams, punctuation-ngrams, sfg]
  - name: without-sfg
    features: [character-ngrams, masked-ngrams, function-ngrams, token-ngrams, punctuation-ngrams, function-words]
compare:
  - [ensemble, without-character-ngrams]
  - [ensemble, without-masked-ngrams]
  - [ensemble, without-function-ngrams]
  - [ensemble, without-token-ngrams]
  - [ensemble, without-punctuation-ngrams]
  - [ensemble, without-function-words]
  - [ensemble, without-sfg]
