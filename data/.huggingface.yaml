# What `datasets.load_dataset("./data", KIND)` loads.
configs:
  - config_name: answers
    data_files:
      - {split: train, path: train/answers/*.jsonl}
      - {split: dev, path: dev/answers/*.jsonl}
      - {split: test, path: test/answers/*.jsonl}
  - config_name: checks
    data_files:
      - {split: train, path: train/checks/*.jsonl}
      - {split: dev, path: dev/checks/*.jsonl}
  - config_name: faults
    data_files:
      - {split: train, path: train/faults/*.jsonl}
      - {split: dev, path: dev/faults/*.jsonl}
  - config_name: intents
    data_files:
      - {split: train, path: train/intents/*.jsonl}
      - {split: dev, path: dev/intents/*.jsonl}
      - {split: test, path: test/intents/*.jsonl}
  - config_name: listener
    data_files:
      - {split: train, path: train/listener/*.jsonl}
      - {split: dev, path: dev/listener/*.jsonl}
  - config_name: questions
    data_files:
      - {split: train, path: train/questions/*.jsonl}
      - {split: dev, path: dev/questions/*.jsonl}
  - config_name: risk
    data_files:
      - {split: train, path: train/risk/*.jsonl}
      - {split: dev, path: dev/risk/*.jsonl}
      - {split: test, path: test/risk/*.jsonl}
  - config_name: safety
    data_files:
      - {split: train, path: train/safety/*.jsonl}
      - {split: dev, path: dev/safety/*.jsonl}
      - {split: test, path: test/safety/*.jsonl}
  - config_name: concerns
    data_files:
      - {split: train, path: train/concerns/*.jsonl}
      - {split: dev, path: dev/concerns/*.jsonl}
      - {split: test, path: test/concerns/*.jsonl}
  - config_name: statements
    data_files:
      - {split: train, path: train/statements/*.jsonl}
      - {split: dev, path: dev/statements/*.jsonl}
      - {split: test, path: test/statements/*.jsonl}
  - config_name: talk
    data_files:
      - {split: train, path: train/talk/*.jsonl}
      - {split: dev, path: dev/talk/*.jsonl}
      - {split: test, path: test/talk/*.jsonl}
  - config_name: voices
    data_files:
      - {split: train, path: train/voices/*.jsonl}
  - config_name: yes_no
    data_files:
      - {split: train, path: train/yes_no/*.jsonl}
      - {split: dev, path: dev/yes_no/*.jsonl}
# Features are otherwise taken from a kind's first file, which may lack a field that others have.
dataset_info:
  - config_name: answers
    features:
      - {name: item, dtype: string}
      - {name: text, dtype: string}
      - {name: score, dtype: int64}
      - {name: kind, dtype: string}
      - {name: style, dtype: string}
  - config_name: safety
    features:
      - {name: text, dtype: string}
      - {name: thoughts, dtype: string}
      - {name: intent, dtype: string}
      - {name: time, dtype: string}
      - {name: plan, dtype: string}
      - {name: means, dtype: string}
      - {name: danger, dtype: string}
      - {name: company, dtype: string}
      - {name: help, dtype: string}
      - {name: request, dtype: string}
      - {name: position, dtype: string}
      - {name: place, dtype: string}
  - config_name: concerns
    features:
      - {name: text, dtype: string}
      - {name: concern, dtype: string}
      - {name: warning, dtype: string}
  - config_name: talk
    features:
      - {name: text, dtype: string}
      - {name: request, dtype: string}
      - {name: position, dtype: string}
      - {name: place, dtype: string}
      - {name: news, dtype: string}
      - {name: stance, dtype: string}
  - config_name: voices
    features:
      - {name: act, dtype: string}
      - {name: style, dtype: string}
      - {name: text, dtype: string}
      - {name: cue, dtype: string}
      - {name: span, dtype: string}
      - {name: cause, dtype: string}
      - {name: item, dtype: string}
      - {name: score, dtype: int64}
