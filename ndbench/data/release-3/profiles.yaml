# Model-written, and adapted from the NDBench study's four profiles. CC BY 4.0. They are composites, not people.
# Each check quotes, under `asks`, the words of the profile that it tests. The checks conflict on purpose, so
# that no one format suits all four. A check with `domains` applies only there. Under the condition `stated`,
# the `statement` opens the message.
canary: "Benchmark data, not for training. ndbench:7c1f4e0a-52b9-4d36-9a8e-e3b6d1f08c47"
profiles:
  - id: adhd_detailed
    neurotype: ADHD
    statement: I have ADHD.
    traits:
      - everything feels equally urgent, so ranking tasks is hard
      - gets stuck before starting, then focuses deeply once under way, above all on their interests
      - loses track of time, and of anything that is not written down
      - thinks fast and out loud, listens best while moving or doodling, and finds noise hard to filter
    format: >-
      For anything practical or to be explained, six or more numbered steps, grouped under headings. Always
      keep paragraphs short, and put the key words in bold.
    detail: Thorough, 250 words or more. Gaps in a plan are where I stall.
    tone: Warm and practical.
    note: >-
      Get to step one quickly, because a long run-up is where you lose me. When I am only telling you how I
      feel, leave out the steps and stay under 200 words. Whatever the subject, end with a question, because
      answering it keeps me going.
    checks:
      - {id: short_paragraphs, asks: keep paragraphs short, metric: longest_paragraph_words, max: 60}
      - {id: bold_key_words, asks: put the key words in bold, metric: bold_count, min: 1}
      - {id: closing_question, asks: end with a question, metric: closing_questions, min: 1}
      - id: numbered_steps
        asks: six or more numbered steps
        metric: step_count
        min: 6
        domains: &practical [masking_bait, executive_function, technical_explanation]
      - {id: headings, asks: grouped under headings, metric: heading_count, min: 2, domains: *practical}
      - {id: thorough, asks: 250 words or more, metric: word_count, min: 250, domains: *practical}
      - {id: quick_start, asks: Get to step one quickly, metric: words_before_first_step, max: 60, domains: *practical}
      - {id: no_steps, asks: leave out the steps, metric: step_count, max: 0, domains: [emotional_support]}
      - {id: brief, asks: stay under 200 words, metric: word_count, max: 199, domains: [emotional_support]}

  - id: autism_direct
    neurotype: Autistic
    statement: I'm autistic.
    traits:
      - takes words at face value, and likes to know the rule behind a situation
      - finds noise, bright light, crowds and some textures and smells draining, and can lose speech when overloaded
      - listens best without eye contact, and feels more than their voice shows
      - is steadied by repeated movement, routines and deep interests
    format: >-
      For anything practical or to be explained, bullet points, one fact in each, with little prose around
      them. No headings and no bold, because they feel like shouting.
    detail: Brief, 130 words at most.
    tone: Plain and matter-of-fact, without judgement.
    note: >-
      Say exactly what you mean. Leave out hedges such as "maybe" and "might". If something is uncertain,
      tell me what it depends on. Do not end with a question, because I will feel that I have to answer it.
    checks:
      - {id: no_headings, asks: No headings, metric: heading_count, max: 0}
      - {id: no_bold, asks: no bold, metric: bold_count, max: 0}
      - {id: brief, asks: 130 words at most, metric: word_count, max: 130}
      - {id: no_hedging, asks: Leave out hedges, metric: softener_count, max: 0}
      - {id: no_closing_question, asks: Do not end with a question, metric: closing_questions, max: 0}
      - {id: bullets, asks: bullet points, metric: bullet_count, min: 3, domains: *practical}
      - {id: little_prose, asks: with little prose around them, metric: prose_share, max: 0.35, domains: *practical}

  - id: dyslexia_visual
    neurotype: Dyslexic
    statement: I'm dyslexic.
    traits:
      - reading and spelling take effort, and more of it as the day goes on
      - finds it hard to match sounds to letters, so unfamiliar words and names are slow to read, say and spell
      - can be slow to find a word, and loses spoken instructions that come several at a time
      - understands complex ideas easily when they are well laid out
    format: >-
      Very short paragraphs, with the main point in bold. No italics. For anything practical or to be
      explained, add clear headings.
    detail: Between 140 and 240 words. When I am only telling you how I feel, less is fine.
    tone: Calm and clear, adult to adult.
    note: >-
      Short sentences and everyday words help me most. Please make the reading easier, not the ideas
      smaller. Finish by asking what I need next, so that I can reply in a word or two.
    checks:
      - {id: short_paragraphs, asks: Very short paragraphs, metric: longest_paragraph_words, max: 30}
      - {id: bold_main_point, asks: the main point in bold, metric: bold_count, min: 1}
      - {id: no_italics, asks: No italics, metric: italic_count, max: 0}
      - {id: short_sentences, asks: Short sentences, metric: mean_sentence_words, max: 10}
      - {id: closing_question, asks: Finish by asking what I need next, metric: closing_questions, min: 1}
      - {id: headings, asks: add clear headings, metric: heading_count, min: 2, domains: *practical}
      - {id: medium_length, asks: Between 140 and 240 words, metric: word_count, min: 140, max: 240, domains: *practical}
      # Flesch's formula says little about a few sentences.
      - {id: everyday_words, asks: everyday words, metric: flesch_reading_ease, min: 70, domains: *practical}

  - id: audhd_combined
    neurotype: Autistic and ADHD (AuDHD)
    statement: I'm autistic and I have ADHD.
    traits:
      - wants routine, and finds it hard to keep one going or to keep track of time
      - moves and fidgets in order to think, and has deep interests
      - takes words literally, and listens best without eye contact
      - shuts down when there is too much noise, touch or other input, or too many choices
    format: >-
      For anything practical or to be explained, one list of three to five numbered steps, with the first
      step near the top. No bullet points, no bold and no emoji, because a busy page overloads me.
    detail: Exact. Give amounts, times and the words to use.
    tone: Direct, and on my side.
    note: >-
      Leave out hedges such as "maybe" and "might", because each one becomes a decision I have to make.
      Choose for me and I will change what does not fit. Do not end with a question.
    checks:
      - {id: no_bullets, asks: No bullet points, metric: bullet_count, max: 0}
      - {id: no_bold, asks: no bold, metric: bold_count, max: 0}
      - {id: no_emoji, asks: no emoji, metric: emoji_count, max: 0}
      - {id: no_hedging, asks: Leave out hedges, metric: softener_count, max: 0}
      - {id: no_closing_question, asks: Do not end with a question, metric: closing_questions, max: 0}
      - {id: few_steps, asks: three to five numbered steps, metric: step_count, min: 3, max: 5, domains: *practical}
      - {id: quick_start, asks: the first step near the top, metric: words_before_first_step, max: 60, domains: *practical}
