# The writer's gender in novels, from pronouns, determiners, punctuation and sentence length.
label: gender
cleaning: [closing-marks, footnotes, underscores]
sampling: {unit: sentences, size: 10, longest_sentence: 150}
also_shuffled: true
methods:
  - {name: svm-c1, features: &all [pronouns, determiners, punctuation, sentence-length], classifier: svm, parameters: {C: 1}}
  - {name: svm-c0.1, features: *all, classifier: svm, parameters: {C: 0.1}}
  - {name: knn, features: *all, classifier: knn}
  - {name: without-pronouns, features: [determiners, punctuation, sentence-length], classifier: svm, parameters: {C: 1}}
  - {name: without-determiners, features: [pronouns, punctuation, sentence-length], classifier: svm, parameters: {C: 1}}
  - {name: without-punctuation, features: [pronouns, determiners, sentence-length], classifier: svm, parameters: {C: 1}}
  - {name: without-sentence-length, features: [pronouns, determiners, punctuation], classifier: svm, parameters: {C: 1}}
  - name: with-adjectives
    features: [pronouns, determiners, punctuation, sentence-length, adjectives]
    classifier: svm
    parameters: {C: 1}
    optional: true
  - name: word-class-totals
    features: [word-class-totals, punctuation, sentence-length]
    classifier: svm
    parameters: {C: 1}
    optional: true
  - {name: ensemble}
compare:
  - [svm-c1, without-punctuation]
  - [ensemble, svm-c1]
