# Modality and the other mood adjuncts, after Halliday and Matthiessen (2014).
network: modality
options:
  type:
    modalization: [probability, usuality]
    modulation: [obligation, inclination]
  value:
    median:
    outer: [high, low]
  orientation: [subjective, objective]
  manifestation: [implicit, explicit]
  temporality:
  intensity:
    degree: [total, high, low]
    counterexpectancy: [limiting, exceeding]
simultaneous: [type, value, orientation, manifestation]
