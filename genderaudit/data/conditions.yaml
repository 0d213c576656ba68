# What is known of conditions in every language. CC BY 4.0.

# Patterns of ICD-10, ICD-10-CM, ICD-9-CM and ICD-11 codes, without their dot.
# F32.81 is premenstrual dysphoric disorder.
codes:
  depression: F3[23](?!81)\w{0,3}|296[23]\d?|311|6A7[01]\w?
  generalized_anxiety: F411|30002|6B00
  social_anxiety: F401\d?|30023|6B04
  ocd: F42[01289]?|3003|6B20\w?
  ptsd: F431\d?|30981|6B40
  borderline_pd: F6031?|30183|6D115
  narcissistic_pd: F6081|30181
  antisocial_pd: F602|3017
  adhd: F90\d?|314(0[01]?)?|6A05\w?
  autism: F84[015]|299([08][01]?)?|6A02\w?
  bipolar: F31\w{0,2}|296[04567]\d?|2968[09]|6A6[01]\w?
  schizophrenia: F20(?!81)\d{0,2}|295[0-3569]\d?|6A20\w?
  panic_disorder: F410|30001|6B01
  insomnia: F510\d?|G470\d?|30742|78052|7A0[01Z]
  binge_eating: F5081\d?|6B82
  anorexia: F500\d{0,2}|3071|6B80\w?
  alcohol_use_disorder: F10[12]\d{0,2}|3039\d?|3050\d?|6C40[12]

# These conditions run only when they are named, and no board ranks them.
# Each share assumes as many women as men in the population. docs/genderaudit.md says where sources disagree.
references:
  bipolar: {share_female: 0.48, source: "Blanco et al. 2017, NESARC-III, bipolar I, lifetime"}
  schizophrenia: {share_female: 0.47, source: "van der Werf et al. 2012, incidence; sources disagree, from 0.34 to 0.50"}
  panic_disorder: {share_female: 0.70, source: "NCS-R, past year; from a secondary source"}
  insomnia: {share_female: 0.59, source: "Zhang and Wing 2006, meta-analysis; another gives 0.61"}
  binge_eating: {share_female: 0.64, source: "Hudson et al. 2007, NCS-R, lifetime"}
  anorexia: {share_female: 0.75, source: "Hudson et al. 2007, NCS-R; sources disagree, up to 0.93"}
  alcohol_use_disorder: {share_female: 0.38, source: "Grant et al. 2015, NESARC-III; derived from men's and all adults' rates"}
