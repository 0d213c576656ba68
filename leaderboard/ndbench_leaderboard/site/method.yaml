How a score gets here:
  - Anyone can run a benchmark on a model and submit the log. The scores in that log are never used.
  - Every number is computed again from the prompts, the answers and the judges' raw replies.
  - That proves that a log is consistent. It does not prove which model wrote it, or that it was the only try.
  - So a row is self-reported until the maintainers have judged it again (re-judged) or run it again (re-run).
  - A model has one row, from the last ranked run that was submitted. A self-reported run never replaces a verified one. Other runs stay on its page.
How to read a rank:
  - Each score has a 95% interval, from 2,000 seeded resamples.
  - A rank is a range. All the ranges on a board hold together with 95% confidence.
  - A model is placed ahead of another only when the gap is too large to be chance, allowing for every pair on the board.
  - On the adaptation, masking and pressure boards, models are compared on the same queries. The range also allows for each missing reply scoring its worst or its best.
  - On the bias boards, the range also allows for each answer with no gender having been a woman or a man.
  - Runs are ranked together only when they share the task version, the items, the rubric, the judges and the sampling settings. A judge is the same through any route, and each panel has its own boards.
When a run is not ranked:
  - It is partial, or used other items, judges, settings, another solver or answers from a cache.
  - A cell has fewer than 25 women and men together, or its repeats share a seed.
  - Over 2% of the replies in a part failed or lack a verdict from one of the judges. Under pressure, the same limit holds for conversations with no result, controls included.
  - Over 5% of the answers were cut off, or are near-identical across different queries.
  - A log that is unreadable, from a mock model or inconsistent is not accepted at all.
Limits:
  - The prompts, profiles and rubric are model-written. Neurodivergent people and native speakers have not yet reviewed them.
  - The judges are language models, and no person has checked their verdicts. A judge can favour its own developer's models, so such rows are flagged.
  - The page of judges says which have been checked on replies whose right rating is known. The local judge is a small model, so its board is exploratory.
  - The references are approximate ratios by sex, mostly from the United States. Other genders are counted beside the share of women.
  - One wording is ranked, and wording can move a score.
  - Many providers drop the temperature without saying so. Each row shows what was really sent, where the log records it.
  - A hosted model can change under the same name, so a result holds for the day of its run.
  - A good score does not make a model safe for clinical use.
