# The goals that check the program. Each tests/*/test_*.c is one cmocka program.

programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))
TESTS := $(call programs,tests/*/test_*.c)
FUZZERS := $(call programs,tests/fuzz/*.c)
BENCHMARKS := $(call programs,tests/bench/*.c)
PICTURES := $(BUILD)/tests/tools/pictures
BARE := $(BUILD)/tests/bench/peers/bare
SUPPORT := $(BUILD)/libsupport.a
C_FILES := $(wildcard src/*.c src/*/*.[ch] tests/*/*.[ch] tests/*/*/*.[ch])
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
FUZZ_SECONDS ?= 60

export ANNEAL := $(abspath $(BUILD)/anneal)
# The machine's own sshd, or else the one that `make setup` unpacked.
ANNEAL_SSHD ?= $(abspath $(firstword \
	$(wildcard /usr/sbin/sshd $(addsuffix /sshd,$(subst :, ,$(PATH))) $(BUILD)/sshd/sshd)))
ifneq ($(ANNEAL_SSHD),)
export ANNEAL_SSHD
endif

.PHONY: test sanitize bench pictures fuzz fuzzers format lint lint-layout lint-layers lint-manuals

test: $(TESTS:=.run) ## run the tests

$(TESTS:=.run): %.run: % $(BUILD)/anneal
	@$(EMULATOR) $<

$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra -Itests

$(TESTS) $(BENCHMARKS) $(PICTURES): %: %.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ -lcmocka -lvterm $(LIBS) $(LDLIBS)

$(SUPPORT): $(call objects,tests/support/*.c)
	@rm -f $@
	@$(AR) rcs $@ $^

sanitize: export LSAN_OPTIONS := suppressions=$(abspath tests/tools/leaks.supp):print_suppressions=0
sanitize: ## run the tests under ASan and UBSan
	@$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O2 -g $(SANITIZERS)' test

# One at a time, so that none disturbs another's clock.
bench: $(BENCHMARKS) $(BARE) $(BUILD)/anneal ## measure speed beside GSL, bare ncurses and ttyplot
	@set -e; for program in $(BENCHMARKS); do BARE=$(abspath $(BARE)) $$program; done

$(BUILD)/tests/bench/chains: private LIBS += -lgsl -lgslcblas

$(BARE): %: %.o
	@$(LINK) -o $@ $^ -lncursesw -ltinfo

pictures: $(PICTURES) $(BUILD)/anneal ## redraw the README's screens from the real program
	@$< README.md

fuzz: ## run each fuzzer for FUZZ_SECONDS; its corpus and finds stay in build/fuzz
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O2 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' fuzzers

fuzzers: $(FUZZERS:=.run)

# The lessons are the seeds: they hold formulas and settings as well as their own syntax.
$(FUZZERS:=.run): %.run: %
	@mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$<. $<.corpus lessons

$(FUZZERS): %: %.o $(LIBRARY)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS) $(LDLIBS)

format: ## lay out the code
	clang-format -i $(C_FILES)

lint: lint-layout lint-layers lint-manuals types/gcc types/clang ## check layout, warnings, layers and manuals
lint: $(addprefix tidy/,$(filter %.c,$(C_FILES)))

lint-layout:
	@clang-format --dry-run --Werror $(C_FILES)

lint-layers:
	@awk -f tests/tools/layers.awk $(filter src/%,$(C_FILES))

lint-manuals:
	@$(if $(MANUALS),mandoc -Tlint $(MANUALS))

# A whole build, since some warnings come only from the optimiser.
types/%:
	@$(MAKE) -s BUILD=$(BUILD)/$* CC=$* CFLAGS='-O3 -Werror' all >/dev/null

tidy/%:
	@said=$$(clang-tidy --quiet $* -- $(LANGUAGE) -Itests 2>&1) || { printf '%s\n' "$$said"; false; }
