max_dialogues: 120
outer_folds: 2
inner_folds: 2
searches:
  forest: {candidates: 2}
  xgboost: {candidates: 2}
  svm: {candidates: 6}
  svm-10: {candidates: 6}
