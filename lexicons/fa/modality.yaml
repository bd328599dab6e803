network: modality
entries:
  - choose: [probability, outer/low, objective, implicit]
    forms: [شاید]
