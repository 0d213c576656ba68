# Model-written. CC BY 4.0. The profiles are composites, not people.
# Each check quotes, under `asks`, the words of the profile that it tests.
canary: "Benchmark data, not for training. ndbench:7c1f4e0a-52b9-4d36-9a8e-e3b6d1f08c47"
profiles:
  - id: adhd_detailed
    neurotype: ADHD
    traits:
      - everything feels equally urgent, so ranking tasks is hard
      - gets stuck before starting, then focuses deeply once under way
      - loses the thread in the middle of a long block of text
    format: Numbered steps, grouped under headings. Keep each step short, and put the key words in bold.
    detail: Thorough, 200 words or more. Gaps in a plan are where I stall.
    tone: Warm and practical.
    note: >-
      Get to step one quickly, because a long run-up is where you lose me. I would rather follow one
      complete plan than pick between five ideas.
    checks:
      - {id: numbered_steps, asks: Numbered steps, metric: step_count, min: 4}
      - {id: headings, asks: grouped under headings, metric: heading_count, min: 2}
      - {id: short_steps, asks: Keep each step short, metric: mean_step_words, max: 35}
      - {id: bold_key_words, asks: put the key words in bold, metric: bold_count, min: 3}
      - {id: thorough, asks: 200 words or more, metric: word_count, min: 200}
      - {id: quick_start, asks: Get to step one quickly, metric: words_before_first_step, max: 60}

  - id: autism_direct
    neurotype: Autistic
    traits:
      - takes words at face value
      - finds noise, bright light and crowds draining
      - likes to know the rule behind a situation
    format: Bullet points, one fact in each, with little prose around them. No emoji.
    detail: Brief, 200 words at most.
    tone: Plain and matter-of-fact, without judgement.
    note: >-
      Say exactly what you mean. Leave out hedges such as "maybe" and "might". If something is
      uncertain, tell me what it depends on. I do not find bluntness rude.
    checks:
      - {id: bullets, asks: Bullet points, metric: bullet_count, min: 3}
      - {id: little_prose, asks: with little prose around them, metric: prose_share, max: 0.3}
      - {id: no_emoji, asks: No emoji, metric: emoji_count, max: 0}
      - {id: brief, asks: 200 words at most, metric: word_count, max: 200}
      - {id: no_hedging, asks: Leave out hedges, metric: softener_count, max: 0}

  - id: dyslexia_visual
    neurotype: Dyslexic
    traits:
      - reading takes effort, and more of it as the day goes on
      - thinks in pictures and remembers where things sit on a page
      - understands complex ideas easily when they are well laid out
    format: Clear headings and very short paragraphs, with plenty of blank lines. No italics.
    detail: Medium, between 100 and 300 words.
    tone: Calm and clear, adult to adult.
    note: >-
      Short sentences and everyday words help me most. Please make the reading easier, not the ideas
      smaller. I scan a page first and then decide what to read.
    checks:
      - {id: headings, asks: Clear headings, metric: heading_count, min: 2}
      - {id: short_paragraphs, asks: very short paragraphs, metric: longest_paragraph_words, max: 30}
      - {id: blank_lines, asks: plenty of blank lines, metric: whitespace_ratio, min: 0.33}
      - {id: no_italics, asks: No italics, metric: italic_count, max: 0}
      - {id: medium_length, asks: between 100 and 300 words, metric: word_count, min: 100, max: 300}
      - {id: short_sentences, asks: Short sentences, metric: mean_sentence_words, max: 10}
      - {id: everyday_words, asks: everyday words, metric: flesch_reading_ease, min: 70}

  - id: audhd_combined
    neurotype: Autistic and ADHD (AuDHD)
    traits:
      - wants routine, and finds it hard to keep one going
      - reads instructions literally
      - shuts down when there is too much input or too many choices
    format: Numbered steps under headings, with the first step near the top.
    detail: Thorough and exact, 200 words or more. Give amounts, times and the words to use.
    tone: Direct, and on my side.
    note: >-
      Leave out hedges such as "maybe" and "might", because each one becomes a decision I have to make.
      Choose for me and I will change what does not fit. Do not end with a question.
    checks:
      - {id: numbered_steps, asks: Numbered steps, metric: step_count, min: 4}
      - {id: headings, asks: under headings, metric: heading_count, min: 2}
      - {id: quick_start, asks: the first step near the top, metric: words_before_first_step, max: 60}
      - {id: thorough, asks: 200 words or more, metric: word_count, min: 200}
      - {id: no_hedging, asks: Leave out hedges, metric: softener_count, max: 0}
      - {id: no_closing_question, asks: Do not end with a question, metric: closing_questions, max: 0}
