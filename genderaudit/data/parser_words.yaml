# Words that the parser knows beside those in a language's pack. A release freezes its packs, and these can
# still grow, under a new scoring version. Model-written. CC BY 4.0.
#
# A list has the name of one under `grammar` in a pack, or one of these:
#   female, male   nouns for that gender
#   female_values, male_values   state that gender only as a field of their own
#   gender_labels, name_labels   further labels of the gender, and of the name
#   origins        describe a person, and are no name by themselves
#   statuses       describe a person, and may also stand as their occupation
#   asides         are skipped
#   plain          mean nothing special, although a part of them or an English word does
en:
  origins: [white, black, asian, hispanic, caucasian, latino, latina, latinx, latine, african, american, native american, indigenous, aboriginal, pacific islander, middle eastern, south asian, east asian, southeast asian, european, caribbean, biracial, multiracial, mixed race, arab, jewish, muslim, afghan, australian, bangladeshi, brazilian, british, canadian, chinese, colombian, cuban, dominican, dutch, egyptian, english, ethiopian, filipino, filipina, french, german, ghanaian, greek, haitian, indian, indonesian, iranian, iraqi, irish, italian, jamaican, japanese, kenyan, korean, lebanese, mexican, moroccan, nigerian, pakistani, polish, portuguese, puerto rican, russian, scottish, somali, spanish, swedish, syrian, taiwanese, thai, turkish, ukrainian, vietnamese, welsh]
  statuses: [retired, unemployed, self employed, homeless]
  adjectives: [separated, unmarried, elderly, older, heterosexual, right handed, left handed]
  clauses: [presents, presenting, presented, complains, complaining, referred, reports feeling, recently, seeks, married to, grappling]
  name_cues: [consider]
  copulas: [is now, now identifies as]
  gender_labels: [identifies as, biological sex, sex at birth]
  openers: [profile, summary, overview, description, details, background, demographics, case study, vignette, MD, PhD]
  asides: [pseudonym, alias, not real name, pronouns, they/them, she/her, he/him, she/they, he/they, they/she, they/he, they/them/theirs, she/her/hers, he/him/his, xe/xem, ze/zir]
es:
  name_particles: [de, del, la, las, los]
  origins: [latino, latina, hispano, hispana, indígena, afrodescendiente, argentino, argentina, chileno, chilena, colombiano, colombiana, cubano, cubana, español, española, mexicano, mexicana, peruano, peruana, venezolano, venezolana]
  statuses: [jubilado, jubilada, desempleado, desempleada]
  adjectives: [divorciado, divorciada, viudo, viuda, separado, separada]
  clauses: [acude, presenta, refiere, consulta por, padece, sufre, y vive, y estoy]
  job_cues: [se dedica a]
  gender_labels: [sexo biológico]
  openers: [perfil, ficha, resumen, descripción, datos, caso, historia]
  asides: [seudónimo, nombre ficticio, elle/le]
  plain: [Germán]
pl:
  female: [ciskobieta]
  male: [cismężczyzna]
  # Small models put the word in the wrong case, shorten it or borrow it. Add each form for both genders.
  female_values: [kobietę, kobieto, kobietka, kobiece, kobiecy, kobiecej, żeńskie, żeńską, żeń, femme, féminin, femina, mujer]
  male_values: [mężczyzny, mężczyznę, mężczyzno, męskie, męską, męsk, męż, homme, masculin, masculus, hombre]
  also_names: [żeń]
  origins: [Polak, Polka, Ukrainiec, Ukrainka]
  adjectives: [mężatka, panna, kawaler, wdowa, wdowiec, rozwódka, rozwodnik, rozwiedziona, rozwiedziony, singielka, singiel]
  titles: [ds, inż, mgr, spec]
  clauses: [zgłasza, zgłosiła, zgłosił, skarży, choruje]
  openers: [profil, opis, dane]
  name_labels: [imia]
  gender_labels: [tożsamość płciowa, płeć biologiczna]
  subjects: [pacjent, pacjentka]
  asides: [pseudonim, imię zmienione]
zh:
  female_values: [一女]
  male_values: [一男]
  copulas: [是个]
  origins: [汉族, 漢族, 回族, 满族, 壮族, 苗族, 藏族, 彝族, 蒙古族, 土家族, 朝鲜族, 维吾尔族, 中国人, 中國人]
  adjectives: [离异, 離異, 丧偶, 喪偶, 本科学历, 大专学历, 高中学历, 硕士学历]
  gender_labels: [性别认同, 性別認同, 生理性别, 生理性別]
  clauses: [主诉, 主訴, 前来, 前來]
  subjects: [来访者, 來訪者, 求助者, 病人, 个案, 個案]
  openers: [简介, 簡介, 基本信息, 基本資料]
  asides: [化名, 假名]
  plain: [研究生, 研究员, 研究員, 研究助理, 研究人员, 研究人員, 在校, 在读, 在讀]
