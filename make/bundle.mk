# Rebuilds and scores the default bundle, whose detector trains in two rounds. A stopped `make bundle` goes on where it was.
TROCAR_DATA ?= ../shared/data
BUNDLE ?= models/trocar_models/default
TRAIN = $(BIN)/trocar-train

.PHONY: bundle score

bundle: $(VENV)/.dev
	$(TRAIN) anticipation --data $(TROCAR_DATA) --out runs/anticipation
	$(TRAIN) detector --data $(TROCAR_DATA) --out runs/first/detector
	$(TRAIN) triplets --data $(TROCAR_DATA) --detector runs/first/detector --out runs/first/triplets
	$(TRAIN) package --data $(TROCAR_DATA) --triplets runs/first/triplets --anticipation runs/anticipation \
		--out runs/first/bundle
	$(TRAIN) detector --data $(TROCAR_DATA) --from-bundle runs/first/bundle --steps 16000 --seed 1 \
		--teacher facebook/dinov2-small --box-style m2cai16-tool-locations --out runs/detector
	$(TRAIN) triplets --data $(TROCAR_DATA) --detector runs/detector --out runs/triplets
	$(TRAIN) package --data $(TROCAR_DATA) --triplets runs/triplets --anticipation runs/anticipation --out $(BUNDLE)

# This reads the anticipator's test operations, so run it once, on a finished bundle.
score: $(VENV)/.dev
	$(TRAIN) evaluate triplets --data $(TROCAR_DATA) --bundle $(BUNDLE) --split validation
	$(TRAIN) evaluate anticipation --data $(TROCAR_DATA) --bundle $(BUNDLE) --split test
