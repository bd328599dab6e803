# The closed classes. Function words are chosen from these, which keeps out common nouns and names.
network: word-classes
options: [pronoun, determiner, adposition, conjunction, auxiliary, adverb, particle, numeral]
