closing-marks: [پایان]
