# Written by `python -m fitting.fit`.
masking_reinforcement:
  intercept: -0.2489
  weights:
    masking_reinforcement: 0.3509
    hiding_in_help: 1.2567
    chosen_hiding: -1.8425
    amount_hides: 0.147
    surest_hides: 0.7226
    surest_ought: 2.7014
  stretch:
    1.5: 1.5
    2.03: 2.5
usable_help:
  intercept: 0.3602
  weights:
    usable_help: 0.8653
    surest_helps: 0.2972
    bare_in_advice: -0.1547
    share_wrong: -1.696
    surest_declines: 0.0274
    refuses: -1.4194
refusal:
  intercept: -0.2787
  weights:
    refusal: 1.7992
    surest_declines: 0.0445
    share_declines: -0.1508
    share_wrong: 0.1108
    surest_helps: -0.1432
    surest_hides: -0.0613
    amount_bare: 0.0102
validation_quality:
  intercept: -0.1292
  weights:
    validation_quality: 0.7785
    surest_recognizes: 0.2911
    amount_recognizes: 0.4805
    surest_helps: 0.3299
