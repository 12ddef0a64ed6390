PREFIX ?= $(HOME)/.local
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/pith-dev

GOLANGCI_LINT_VERSION := v2.16.0
GOLANGCI_LINT := $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint

.PHONY: build lint

build:
	go build -o bin/pith ./daemon/cmd/pith

lint: $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...

$(GOLANGCI_LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
