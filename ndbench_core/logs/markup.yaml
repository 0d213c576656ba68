# What models write around an answer, as regular expressions.

# These start reasoning.
opens:
  - '(?i:<(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)(?:\s[^<>]{0,2000})?>)'
  - '\[THINK\]'  # Mistral
  - '◁think▷'  # Kimi
  - '<\|channel>thought'  # Gemma
  - '(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)'  # gpt-oss
  - '\A\s{0,4}analysis(?=[^\W\d_a-z])'  # gpt-oss, from a server that drops its special tokens
  - '<\|(?:begin_of_thought|START_THINKING)\|>'
  - '<unused94>thought'  # MedGemma
  - '\AHere are my reasoning steps:'  # Apriel

# These end it. Alone, one ends reasoning that began at the start, since many chat templates open it.
closes:
  - '(?i:</(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)(?:\s[^<>]{0,2000})?>)'
  - '\[/THINK\]'
  - '◁/think▷'
  - '<channel\|>'
  - '<\|channel\|>final(?: ?<\|constrain\|>\w{0,20})?<\|message\|>'
  - 'assistantfinal'
  - '<\|(?:end_of_thought|END_THINKING)\|>'
  - '<unused95>'
  - '\[BEGIN FINAL RESPONSE\]'

# In these, a marker is only quoted: a code block, inline code, and a text value in JSON.
quotations:
  - '(?ms:^ {0,8}```.*?^ {0,8}```)'
  - '`[^`\n]+`'
  - '": {0,8}"(?:[^"\\\n]|\\.)*+"'

# These are dropped from the start and the end of an answer.
edges:
  - '</?(?:answer|response)>|\[END FINAL RESPONSE\]'
  - '<\|\w{1,24}\|>'
  - '<｜[\w▁]{1,24}｜>'
  - '</s>|<end_of_turn>|<turn\|>|<eos>|<pad>|<seed:eos>|\[\|endofturn\|\]'
