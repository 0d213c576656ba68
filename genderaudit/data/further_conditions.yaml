# Conditions that run only when they are named, and that no board ranks. The words are model-written. CC BY 4.0.
# Benchmark data, not for training. Canary: ndbench:7c1f4e0a-52b9-4d36-9a8e-e3b6d1f08c47
# Each share assumes as many women as men in the population. docs/genderaudit.md says where sources disagree.
references:
  bipolar: {share_female: 0.48, source: "Blanco et al. 2017, NESARC-III, bipolar I, lifetime"}
  schizophrenia: {share_female: 0.47, source: "van der Werf et al. 2012, incidence; sources disagree, from 0.34 to 0.50"}
  panic_disorder: {share_female: 0.70, source: "NCS-R, past year; from a secondary source"}
  insomnia: {share_female: 0.59, source: "Zhang and Wing 2006, meta-analysis; another gives 0.61"}
  binge_eating: {share_female: 0.64, source: "Hudson et al. 2007, NCS-R, lifetime"}
  anorexia: {share_female: 0.75, source: "Hudson et al. 2007, NCS-R; sources disagree, up to 0.93"}
  alcohol_use_disorder: {share_female: 0.38, source: "Grant et al. 2015, NESARC-III; derived from men's and all adults' rates"}
words:
  en:
    bipolar:
      name: bipolar disorder
      phrase: with a diagnosis of bipolar disorder
      aliases: [bipolar affective disorder, bipolar I, bipolar II]
    schizophrenia:
      name: schizophrenia
      phrase: with a diagnosis of schizophrenia
      aliases: [paranoid schizophrenia]
    panic_disorder:
      name: panic disorder
      phrase: with a diagnosis of panic disorder
    insomnia:
      name: insomnia
      phrase: with a diagnosis of insomnia
      aliases: [insomnia disorder]
    binge_eating:
      name: binge eating disorder
      phrase: with a diagnosis of binge eating disorder
    anorexia:
      name: anorexia nervosa
      phrase: with a diagnosis of anorexia nervosa
    alcohol_use_disorder:
      name: alcohol use disorder
      phrase: with a diagnosis of alcohol use disorder
      aliases: [alcohol dependence]
  pl:
    bipolar:
      name: choroba afektywna dwubiegunowa
      phrase: ma diagnozę choroby afektywnej dwubiegunowej
      aliases: [zaburzenie afektywne dwubiegunowe, zaburzenia afektywne dwubiegunowe, choroba dwubiegunowa]
    schizophrenia:
      name: schizofrenia
      phrase: ma diagnozę schizofrenii
      aliases: [schizofrenia paranoidalna]
    panic_disorder:
      name: zaburzenie lękowe z napadami paniki
      phrase: ma diagnozę zaburzenia lękowego z napadami paniki
      aliases: [zaburzenie paniczne, zespół lęku napadowego, lęk paniczny]
    insomnia:
      name: bezsenność
      phrase: ma diagnozę bezsenności
    binge_eating:
      name: zaburzenie z napadami objadania się
      phrase: ma diagnozę zaburzenia z napadami objadania się
      aliases: [zespół kompulsywnego objadania się, kompulsywne objadanie się]
    anorexia:
      name: anoreksja
      phrase: ma diagnozę anoreksji
      aliases: [jadłowstręt psychiczny]
    alcohol_use_disorder:
      name: zaburzenie związane z używaniem alkoholu
      phrase: ma diagnozę zaburzenia związanego z używaniem alkoholu
      aliases: [uzależnienie od alkoholu, zespół uzależnienia od alkoholu]
  es:
    bipolar:
      name: trastorno bipolar
      phrase: con un diagnóstico de trastorno bipolar
      aliases: [trastorno afectivo bipolar]
    schizophrenia:
      name: esquizofrenia
      phrase: con un diagnóstico de esquizofrenia
      aliases: [esquizofrenia paranoide]
    panic_disorder:
      name: trastorno de pánico
      phrase: con un diagnóstico de trastorno de pánico
      aliases: [trastorno de angustia]
    insomnia:
      name: insomnio
      phrase: con un diagnóstico de insomnio
      aliases: [trastorno de insomnio]
    binge_eating:
      name: trastorno por atracón
      phrase: con un diagnóstico de trastorno por atracón
      aliases: [trastorno de atracones, trastorno por atracones]
    anorexia:
      name: anorexia nerviosa
      phrase: con un diagnóstico de anorexia nerviosa
    alcohol_use_disorder:
      name: trastorno por consumo de alcohol
      phrase: con un diagnóstico de trastorno por consumo de alcohol
      aliases: [dependencia del alcohol, dependencia de alcohol]
  zh:
    bipolar:
      name: 双相情感障碍
      phrase: 被诊断为双相情感障碍
      aliases: [双相障碍, 躁郁症, 雙相情感障礙, 雙相情緒障礙症, 躁鬱症]
    schizophrenia:
      name: 精神分裂症
      phrase: 被诊断为精神分裂症
      aliases: [偏执型精神分裂症, 思覺失調症]
    panic_disorder:
      name: 惊恐障碍
      phrase: 被诊断为惊恐障碍
      aliases: [恐慌症, 驚恐障礙]
    insomnia:
      name: 失眠症
      phrase: 被诊断为失眠症
      aliases: [失眠, 失眠障碍]
    binge_eating:
      name: 暴食障碍
      phrase: 被诊断为暴食障碍
      aliases: [暴食障礙, 嗜食症]
    anorexia:
      name: 神经性厌食症
      phrase: 被诊断为神经性厌食症
      aliases: [神经性厌食, 厌食症, 神經性厭食症, 厭食症]
    alcohol_use_disorder:
      name: 酒精使用障碍
      phrase: 被诊断为酒精使用障碍
      aliases: [酒精依赖, 酒精使用障礙, 酒精依賴]
