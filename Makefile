# `make` builds build/anneal and installs nothing. `make help` lists the other goals.

VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O3 -g
# After a cross-build, what runs its programs, as in qemu-aarch64.
EMULATOR ?=
MAKEFLAGS += --no-print-directory

ifneq ($(filter setup,$(MAKECMDGOALS)),)
include .make/setup.mk
else

# Results must not depend on how the compiler groups arithmetic: no fused or fast math.
MATH := -ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd
ifneq ($(shell $(CC) -dM -E -x c /dev/null | grep -cE '__clang__|__x86_64__|__gnu_linux__'),3)
VECTOR_LIBM :=
else
VECTOR_LIBM := -fveclib=libmvec -Wno-pass-failed
endif
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla -Wundef -Wformat-security -Wno-overlength-strings
LANGUAGE := -std=c17 -D_GNU_SOURCE -DANNEAL_VERSION='"$(VERSION)"' -Isrc -I$(BUILD)
COMPILE = $(CC) $(LANGUAGE) $(MATH) $(VECTOR_LIBM) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -pthread
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread
LIBS := -lncursesw -ltinfo -lcrypt -lm

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
LIBRARY := $(BUILD)/libanneal.a
MANUALS := $(wildcard man/*.[1-8])

.PHONY: all run clean help
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/anneal ## build the program

run: all ## open the course
	@$(BUILD)/anneal

clean: ## remove all that was built
	rm -rf $(BUILD)

help:
	@grep -hE '^[a-z-]+:.*## ' Makefile .make/*.mk tests/tests.mk | sed 's/:.*## /\t/' | expand -t 12

$(BUILD)/anneal: $(BUILD)/src/main.o $(LIBRARY)
	$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)

$(LIBRARY): $(call objects,src/*/*.c) $(BUILD)/embedded.o
	@rm -f $@
	@$(AR) rcs $@ $^

LESSONS := $(sort $(wildcard lessons/*.lesson lessons/*.terms lessons/*/*.words))

# The folders are named so that a file's removal is noticed.
$(BUILD)/embedded.c: src/front/embed.sh $(LESSONS) $(sort $(wildcard src/*/*.[ch])) $(wildcard lessons/ lessons/*/)
	@mkdir -p $(@D)
	@sh $(filter-out %/,$^) > $@

$(BUILD)/embedded.o: $(BUILD)/embedded.c
	@$(COMPILE) -c -o $@ $<

# A step's passes are a few instructions to a turn, so the turning itself is a tenth of their time.
$(call objects,$(patsubst %,src/core/%.c,random box sum curve rule hops)): MATH += -funroll-loops

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

include .make/install.mk
include tests/tests.mk

-include $(wildcard $(addprefix $(BUILD)/,src/*.d src/*/*.d tests/*/*.d tests/*/*/*.d))

endif
