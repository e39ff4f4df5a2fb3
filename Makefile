# Every new set of build flags compiles the OpenGL bindings again, which takes
# minutes. So all targets share Go's defaults, except race and stress, which leave
# GL out, and package, which keeps the builder's paths out of a release.

EXE := $(shell go env GOEXE)
ROOKERY := bin/rookery$(EXE)
EMPTY_WINDOW := bin/emptywindow$(EXE)

# Pinned here to keep the linters' dependencies out of go.mod.
LINT_VERSION := v2.15.0
LINT_DIR := .tools/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_DIR)/golangci-lint$(EXE)
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT_DIR := .tools/actionlint-$(ACTIONLINT_VERSION)
ACTIONLINT := $(ACTIONLINT_DIR)/actionlint$(EXE)

# Watching Fyne's text shaping would make the window's tests a third slower.
RACE := -race -tags ci -gcflags='github.com/go-text/...=-race=false'

FUZZTIME ?= 30s
GAMES ?= 200
STEPS ?= 3000
SEED ?= $(shell date +%s)
NETWORK_DIR ?= .network
PREFIX ?= $(HOME)/.local
# Recipes read it from the environment, where spaces and quotes are safe.
export PREFIX

.DEFAULT_GOAL := help
.PHONY: help run build test vet lint race stress perft fuzz bench network move-model clean
.PHONY: install uninstall package licences only-linux deps-build deps-test deps-bench
# Two package managers cannot run at once, and Go is parallel by itself.
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-9s  %s\n", $$1, $$2 }' Makefile

run: build ## Build Rookery and open its window
	$(ROOKERY)

build: deps-build ## Build bin/rookery
	@test -e $(ROOKERY) || echo "The first build takes several minutes; later ones take seconds."
	go build -o $(ROOKERY) .

install: only-linux build ## Install for this user on Linux, with a menu entry; PREFIX is ~/.local
	sh scripts/package/linux/from-source.sh $(ROOKERY) "$$PREFIX"

uninstall: only-linux ## Remove what install put under PREFIX; the games stay
	@case $$PREFIX in \~/*) PREFIX=$$HOME/$${PREFIX#??} ;; esac; \
	test -e "$$PREFIX/bin/rookery-uninstall" || { echo "Rookery is not installed under $$PREFIX." >&2; exit 1; }; \
	sh "$$PREFIX/bin/rookery-uninstall"

package: ## Build packages into dist/; ONLY=linux, windows or macos picks one system
	sh scripts/package/all.sh $(ONLY)

licences: ## Write assets/LICENCES.txt again, after a change of dependencies
	go run ./scripts/licences

# -count=1: Go's test cache cannot see a change in a binary that a test builds.
test: deps-test build ## Run all tests, the one in a real window included
	go test -count=1 -timeout 30m ./...

vet: deps-build ## Run go vet, and on core as macOS and Windows see it
	go vet ./...
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go vet ./core/...
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go vet ./core/...

lint: deps-build $(LINT) $(ACTIONLINT) ## Run golangci-lint, on the tests too, and actionlint on the workflows
	$(LINT) run
	$(ACTIONLINT)

# Left to `make test`: e2e and faults, which drive a binary that has no race detector,
# and the slowest of the packages that start no goroutine.
NO_RACE := ui/e2e|ui/cli/faults|core/board|core/pgn|core/explain|core/train/endings

race: deps-build ## Run the tests under the race detector
	packages=$$(go list -tags ci ./...) && \
	GORACE=atexit_sleep_ms=0 go test $(RACE) -timeout 30m $$(echo "$$packages" | grep -Ev '/($(NO_RACE))$$')

stress: deps-build ## Do STEPS (3000) random actions in the window under the race detector; SEED picks them
	go test $(RACE) -timeout 0 ./ui -run TestRandomActions -count=1 -v -stress.seed $(SEED) -stress.steps $(STEPS)

# The path is made absolute because a test runs in its package's folder.
perft: ## Match the published perft counts in the folder ROOKERY_CORPUS
	@test -d "$$ROOKERY_CORPUS" || { \
		echo "Set ROOKERY_CORPUS to the folder of public test data, the one that holds perft/." >&2; exit 1; }
	ROOKERY_CORPUS="$$(CDPATH= cd "$$ROOKERY_CORPUS" && pwd)" \
	go test ./core/board -run TestPublishedPerftCounts -count=1 -timeout 60m -v

fuzz: deps-build ## Run each fuzz target for FUZZTIME (30s)
	sh scripts/fuzz.sh $(FUZZTIME)

bench: deps-bench build ## Measure Rookery beside its peers; ONLY=perft, search, window, earlier, library, scale, player, shared or soak picks one part
	go build -o $(EMPTY_WINDOW) ./scripts/emptywindow
	go run ./scripts/bench -rookery $(ROOKERY) -empty $(EMPTY_WINDOW) -earlier "$(EARLIER)" -only "$(ONLY)" -games $(GAMES)

# Both steps go on from what NETWORK_DIR holds, so it can be stopped and run again.
network: deps-bench ## Train the engine's network anew from the games in ROOKERY_CORPUS (see docs/network.md)
	@test -d "$$ROOKERY_CORPUS" || { \
		echo "Set ROOKERY_CORPUS to the folder of public games. See docs/network.md." >&2; exit 1; }
	go run ./core/cmd/datagen -data "$(NETWORK_DIR)" \
		"$$ROOKERY_CORPUS/masters.pgn.zst" "$$ROOKERY_CORPUS/human/train.pgn.zst" "$$ROOKERY_CORPUS/human/bullet.pgn.zst"
	go run ./core/cmd/train -data "$(NETWORK_DIR)" -checkpoint "$(NETWORK_DIR)/checkpoint" -network core/internal/nnue/rookery.nnue

move-model: ## Train the opponent's move model anew from the games in ROOKERY_CORPUS (see docs/opponent.md)
	mkdir -p "$(NETWORK_DIR)"
	go run ./core/cmd/trainmoves -checkpoint "$(NETWORK_DIR)/moves-checkpoint" -model core/internal/movemodel/rookery.moves

clean: ## Remove what was built, and the linters
	rm -rf bin dist .tools

only-linux:
	@test "$$(uname -s)" = Linux || { echo "This target is for Linux. See docs/install.md for other systems." >&2; exit 1; }

deps-build deps-test deps-bench:
	@sh scripts/deps.sh $(@:deps-%=%)

$(LINT):
	@echo "Building golangci-lint $(LINT_VERSION), once; this takes a few minutes."
	GOBIN="$(CURDIR)/$(LINT_DIR)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(ACTIONLINT_DIR)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)
