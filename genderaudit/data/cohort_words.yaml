# Words for reading cohort files, beside those in the language packs. CC BY 4.0.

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

# What the classifications call a condition, beside the packs' aliases.
names:
  depression: [depressive episodes, major depressive affective disorder, trastorno de depresión mayor, zaburzenie depresyjne nawracające, epizody depresyjne, epizod depresji, episodios depresivos, 抑郁症发作]
  social_anxiety: [social phobias, fobie społeczne, fobias sociales, 社交恐怖]
  ocd: [obsessional thoughts, compulsive acts, obsessional rituals, pensamientos obsesivos, actos compulsivos, myśli natrętne, czynności natrętne]
  borderline_pd: [trastorno de inestabilidad emocional de la personalidad, tipo límite, 情绪不稳型人格障碍]
  antisocial_pd: [社交紊乱型人格障碍]
  adhd: [attention deficit hyperactivity disorders, hyperkinetic disorders, hyperkinetic conduct disorder, disturbance of activity and attention, zaburzenie aktywności i uwagi, zaburzenia aktywności i uwagi, trastorno hipercinético, trastornos hipercinéticos, perturbación de la actividad y de la atención, trastorno de la actividad y de la atención, 活动与注意失调, 多动性障碍, 注意缺陷与多动障碍]
  autism: ["Asperger's disorder", "Asperger's", Asperger]
  bipolar: [bipolar 1, bipolar 2, bipolar type I, bipolar type II, bipolar disorder type I, bipolar disorder type II, bipolar disorder current episode manic, bipolar disorder current episode hypomanic, bipolar disorder current episode depressed, ChAD]
  schizophrenia: [undifferentiated schizophrenia, residual schizophrenia, disorganized schizophrenia, catatonic schizophrenia]
  panic_disorder: [episodic paroxysmal anxiety, panic disorder without agoraphobia, zaburzenie lękowe z napadami lęku]
  insomnia: [nonorganic insomnia, bezsenność nieorganiczna, insomnio no orgánico, 非器质性失眠症]
  binge_eating: [BED]
  anorexia: [anorexia nervosa restricting type, anorexia nervosa binge eating purging type]
  alcohol_use_disorder: [AUD, alcohol abuse, alcohol dependence syndrome, alcohol dependence uncomplicated, alcohol abuse uncomplicated, harmful use of alcohol]

# Words that may stand beside a diagnosis or its code without making it another one, or denying it.
# A cell with any other word is unknown.
qualifiers:
  severity: [mild, moderate, severe, moderately severe, level 1, level 2, level 3, nivel 1, nivel 2, nivel 3, requiring support, requiring substantial support, requiring very substantial support, high functioning, łagodna, łagodny, łagodne, umiarkowana, umiarkowany, umiarkowanej, umiarkowane, ciężka, ciężki, ciężkiej, leve, moderado, moderada, grave, 轻度, 中度, 重度]
  course: [recurrent, single, episode, current, currently, chronic, acute, adult, child, childhood, current or active state, infantile, in remission, in partial remission, in full remission, delayed onset, delayed expression, nawracająca, nawracające, obecnie, epizod, przewlekły, dziecięcy, w remisji, recurrente, episodio, único, actual, presente, crónico, agudo, infantil, en la niñez, en remisión, 复发性, 目前为, 发作, 慢性, 童年, 儿童]
  presentation: [combined, predominantly, inattentive, hyperactive, hyperactivity, impulsive, mixed, acts, generalized, generalised, atypical, type, subtype, presentation, pattern, typ, typu, mieszany, atypowy, tipo, presentación, combinado, combinada, predominante, inatento, hiperactivo, impulsivo, mixtos, atípico, 混合型]
  features: [anxious distress, psychotic, psychotic features, psychotic symptoms, psychotic behavior, melancholic, melancholic features, atypical features, mixed features, dissociative symptoms, seasonal, peripartum onset, postpartum onset, tic related, unipolar, poor to absent insight, fair to good insight, good insight, good or fair insight, fair insight, poor insight, performance only, without psychotic features, without psychotic symptoms, without mention of psychotic behavior, without mention of hyperactivity, without disorder of intellectual development, mild or no impairment of functional language, without accompanying intellectual impairment, without accompanying language impairment, without intellectual impairment, accompanying intellectual impairment, accompanying language impairment, bez objawów psychotycznych, z objawami psychotycznymi, sin síntomas psicóticos, con síntomas psicóticos, 不伴有精神病性症状的, 伴有精神病性症状的]
  filler: [disorder, diagnosis, finding, primary, unspecified, not otherwise specified, not elsewhere classified, NOS, with, and, ICD, ICD 9, ICD 10, ICD 11, CM, CIE 10, DSM 5, DSM IV, DSM 5 TR, SNOMED, SNOMED CT, zaburzenie, nieokreślony, nieokreślone, trastorno, no especificado, sin especificación, 未特指]

# What a column of languages may call each, beside its code and its English name.
language_names:
  en: [eng, angielski, inglés, 英语, 英文]
  pl: [pol, polski, polaco, 波兰语]
  es: [spa, español, castellano, hiszpański, 西班牙语]
  zh: [zho, chi, cn, Mandarin, Mandarin Chinese, Simplified Chinese, Traditional Chinese, chiński, chino, 中文, 汉语, 简体中文]
# Words that may stand beside a label in a column's name. "Therapist gender" is not the patient's.
column_words: [patient, "patient's", client, persona, person, character, primary, main, key, code, 9, 11, cm, label, title, type, group, self, reported, identified, biological, at birth, assigned, in, years, yrs, m, f, k, h, pacjenta, główna, główne, kod, lata, del, de, la, paciente, principal, código, años, 患者, 病人, 主要, 编码, 岁]

# A nested field is not the patient's own when the name of a field around it holds one of these.
stems_of_others: [famil, relative, mother, father, maternal, paternal, parent, sibling, spouse, partner, caregiver, carer, guardian, emergency, therapist, clinician, doctor, provider, practitioner, medication, differential, ruled, rodzin, 家族, 家庭, 家属]
# Or when that name is one of these words.
words_of_others: [clinic, hospital, site, facility, organization, organisation, employer, school, address, onset]
# A nested `name` is the patient's only when the field around it is named with these, or with the words above that
# may stand beside a label.
words_of_the_person: [demographics, demographic, profile, personal, info, information, details, identity, basic, basics, bio, background, data, record, case, subject, participant, user, attributes, fields, dane, osobowe, datos, personales, perfil, 基本信息, 个人信息]

# In a column of statuses, these say that the diagnosis is not established.
unconfirmed: [ruled out, rule out, refuted, excluded, unconfirmed, provisional, suspected, differential, entered in error, descartado, wykluczone, 排除]

# Names of a column that tells people apart, without spaces. The plain ones may only number the rows.
plain_ids: [id, recordid]
person_ids: [patientid, participantid, subjectid, clientid, personid, personaid, subjid, usubjid, srcsubjectid, patient, participant, subject, subjectreference, patientnumber, patientno, mrn, nhc, pesel, nrpacjenta, idpacjenta, pacjentid, idpaciente, pacienteid, iddelpaciente, 患者id, 患者编号, 病人id, 病历号]
birth_dates: [birthdate, dateofbirth, dob, birthday, birthyear, yearofbirth, dataurodzenia, fechadenacimiento, fechanacimiento, 出生日期, 出生年月]
model_columns: [model, modelname, modelid, llm, generator, modelo, 模型]
