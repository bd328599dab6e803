closing-marks: [the end, finis]
