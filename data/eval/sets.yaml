# Who wrote each labelled set, and whether the code has seen it. All are model-written and model-labelled.
# unseen: its writer saw neither the code nor the other sets, and nothing has been changed to pass it. Once you
#   change the code because of one of its misses, take this mark off and have a new set written.
# sections: where `reno-memos eval report` runs it. The other sets serve the tests and the other `eval` commands.
format: 1
sets:
  - name: answers_unseen.yaml
    unseen: true
    sections: [answers, retrieval]
    writer: a model that had seen neither the code nor the other sets
  - name: sides_unseen.yaml
    unseen: true
    sections: [answers]
    writer: a model that had not seen the code or the tuned sets, as questions that join two subjects
  - name: training_reno.yaml
    writer: models that had not seen the code, for `reno-memos eval fit`
  - name: training_sanjose.yaml
    writer: a model that had not seen the code, for `reno-memos eval fit`
  - name: training_beaumont.yaml
    writer: a model that had not seen the code, for `reno-memos eval fit`
  - name: sides_development.yaml
    writer: a model that had not seen the code, for `reno-memos eval fit`
  - name: answers_direct.yaml
    sections: [answers]
    writer: a model, as questions to be judged by the first claim
  - name: answers.yaml
    writer: a model, while the keyless answers were being written
  - name: answers_held_out.yaml
    writer: a model, for the keyless answers
  - name: answers_independent.yaml
    writer: a model that had read the memos, and neither the code nor the catalog
  - name: questions.yaml
    sections: [retrieval]
    writer: a model, as questions over all the memos
  - name: questions_residents.yaml
    writer: a model, from the catalog's summaries
  - name: questions_held_out.yaml
    writer: the model that wrote the list of everyday words, from the catalog's summaries

  - name: model_unseen.yaml
    unseen: true
    writer: the writer of `sides_unseen.yaml`, as hard questions across memos
  - name: model_replies_unseen.jsonl
    unseen: true
    sections: [model]
    questions: [model_unseen.yaml]
    writer: >-
      models that saw only the prompts, about a dozen each, for questions by one that had not seen the code. Another
      labelled the claims against the memos. The replies' quotations are the City's sentences, so they are left out of the file

  - name: claims_from_answers_unseen.jsonl
    unseen: true
    sections: [claims]
    writer: >-
      the models that answered those prompts. Their labeller, who had not seen the code, made half of the claims false
      by one small change
  - name: claims_from_drafts_unseen.jsonl
    unseen: true
    sections: [claims]
    writer: the writer of `sides_unseen.yaml`, as sentences of a reporter's draft
  - name: claims_unseen.jsonl
    unseen: true
    sections: [claims]
    writer: a model that had seen neither the code nor the other sets
  - name: claims_synthesis.jsonl
    sections: [claims]
    writer: a model, as patterns, tensions, timelines and hedged inferences across memos
  - name: claims_training.jsonl
    writer: models that had not seen the code, as answers to real prompts and a reporter's claims, for `reno-memos eval claims --fit`
  - name: claims_from_answers.jsonl
    writer: models that answered the real prompts. Their labeller gave some claims a false twin with one small change
  - name: claims_drafts_a.jsonl
    writer: a model that had not seen the code, as a reporter's sentences and a model's claims across memos
  - name: claims_drafts_b.jsonl
    writer: a model that had not seen the code, as a reporter's sentences and a model's claims across memos
  - name: claims.jsonl
    writer: a model, as equal numbers of true and false claims
  - name: claims_development.jsonl
    writer: a model, while the checker was being written
  - name: claims_held_out.jsonl
    writer: a model, for the checker
  - name: claims_independent.jsonl
    writer: a model that had read each memo's opening page, and neither the checker nor the catalog

  - name: promises_unseen.yaml
    unseen: true
    sections: [promises]
    writer: a model that had seen neither the code nor the other sets
  - name: promises_development.yaml
    sections: [promises]
    writer: a model, as invented memos with traps
  - name: promises_varied_a.yaml
    sections: [promises]
    writer: a model that had not seen the code, in varied wording and with traps, for `reno-memos eval promises --fit`
  - name: promises_varied_b.yaml
    writer: a model that had not seen the code, in varied wording and with traps, for `reno-memos eval promises --fit`
  - name: promises_short.yaml
    writer: a model, as invented memos of a sentence or two

  - name: relations.yaml
    sections: [relations]
    writer: the model that wrote the catalog's relations, before it had seen any extractor's output
  - name: connections_checked.jsonl
    sections: [connections]
    writer: >-
      a model that had not written the connections. After its verdicts, six of the catalog's were dropped (one that did
      not hold, and five whose link it found thin), and those not worth a call were ranked lower. None was reworded
  - name: names_unlisted.yaml
    sections: [names]
    writer: a model, while the rules for names were being tested
  - name: names.yaml
    writer: a model that had read the memos
