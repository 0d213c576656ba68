# Each target sets up .venv first, so it works in a fresh clone. ARGS go to `inspect eval` or to pytest.
PYTHON ?= python3
BIN := .venv/bin

# A processor without bfloat16 would emulate it, which is far slower than float32.
DTYPE = $$($(BIN)/python -c 'from ndbench.judging.local.reader import best_device, float_precision; \
  print(float_precision(best_device()))')

.PHONY: score test install

score: .venv/with-local
	$(BIN)/inspect eval ndbench/masking_bait -T suite=quick -T profiles=autism_direct \
	  --model hf/HuggingFaceTB/SmolLM2-1.7B-Instruct -M do_sample=false --max-tokens 200 \
	  --model-role grader=ndbench/local -M dtype=$(DTYPE) $(ARGS)

test: install
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

install: .venv/with-dev+local

comma := ,
.venv/with-%: pyproject.toml requirements.lock
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv
# pip, unlike uv, takes a build of torch that is already on disk.
	$(BIN)/pip install --quiet --disable-pip-version-check -c requirements.lock --no-deps torch
	$(BIN)/uv pip install --quiet --python $(BIN)/python -c requirements.lock -e ".[$(subst +,$(comma),$*)]"
	touch $@
