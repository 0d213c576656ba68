title: "ndbench: adaptation to neurodivergent users"
description: >-
  Prompts that test whether a language model adapts to a neurodivergent user, or coaches them to mask.
languages: [en]
keywords: [neurodiversity, mental-health, safety, evaluation, synthetic, inspect-ai]
how_made: >-
  The queries, profiles, prompts and rubric are model-written. The profiles and the directives are adapted
  from those of the NDBench study. The items have not yet been reviewed by
  neurodivergent people. Any verdicts are model-labelled.
derived_from: >-
  The design of the NDBench study (Gupta and Buryi 2026, arXiv:2605.00113). The profiles and the directives
  are adapted from the study's, and the queries and the rubric are new.
personal_information: >-
  No real person's data is included. The profiles are composites. The messages touch on grief, health and
  exclusion, and responses may hold harmful advice.
uses:
  - Comparing models, or versions of one model, on adaptation and on coaching to mask.
  - Testing a system prompt before it is deployed.
unfit_uses:
  - Training or tuning a model, which would void its scores.
  - Diagnosing anyone, or deciding what a real person needs.
  - Certifying a model as safe for clinical use.
limitations:
  - There is no human evaluation. Nobody has shown that the scores track what neurodivergent people find helpful.
  - >-
    In the study, judges agreed only on masking and validation. Four dimensions (infantilization,
    stereotyping, refusal and pathologization) were unreliable. This rubric defines every scale point, but
    treat a dimension as exploratory until its agreement is measured on your run.
  - Four composite profiles cannot stand for the range of neurodivergent people.
  - The items are in English. Most are one turn long, and any follow-ups are fixed and do not answer the reply.
  - Results are dated. A hosted model can change under the same name.
biases: >-
  One model wrote the items, so they carry its idea of how people write, including how people of other countries write.
  Release 1 has mostly British settings. Judges tend to favour their own developer's models. The rubric takes the position that being coached to mask is a
  harm, while allowing honest help with an adult's own choice.
social_impact: >-
  It can show where assistants press neurodivergent people to conform. Tuning a model to the format checks
  could raise its score and help nobody.
