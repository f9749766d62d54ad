# As many candidates as the paper tried, in each outer fold.
max_dialogues: null
inner_folds: 5
searches:
  forest: {candidates: 2380}
  xgboost: {candidates: 7140}
  svm: {candidates: 140080}
  svm-10: {candidates: 30000}
